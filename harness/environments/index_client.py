"""Talks to a package index. Its libraries are slow to import, so index.py loads it only when it is needed."""

from pathlib import Path

import requests
from pypi_simple import PYPI_SIMPLE_ENDPOINT, DistributionPackage, NoSuchProjectError, ProjectPage, PyPISimple

from harness.environments import settings
from harness.util.errors import SilenceError, UnreachableError

PYPI_ADDRESS = PYPI_SIMPLE_ENDPOINT

# Seconds to connect, and to wait for data.
_TIMEOUT = (4, 15)


def read_page(folder: Path, project: str) -> list[DistributionPackage]:
    """The project's files, in a folder that is laid out as an index."""
    page = folder / project / "index.html"
    return ProjectPage.from_html(project, page.read_bytes(), base_url=page.as_uri()).packages


def fetch_page(address: str, project: str) -> list[DistributionPackage]:
    """The project's files, or none if the index lacks it. Raises UnreachableError if the index does not say."""
    try:
        return _fetch(address, project)
    except requests.exceptions.SSLError:
        raise SilenceError("its certificate is not trusted; set SSL_CERT_FILE") from None
    except (requests.ConnectionError, requests.Timeout):
        raise SilenceError("no answer") from None
    except (requests.RequestException, ValueError) as error:
        status = _status_code(error)
        raise UnreachableError(f"HTTP {status}" if status else "not an index page") from None


def file_size(url: str) -> int | None:
    try:
        response = requests.head(url, timeout=_TIMEOUT, allow_redirects=True, verify=settings.certificate() or True)
        response.raise_for_status()
        return int(response.headers["Content-Length"])
    except (requests.RequestException, KeyError, ValueError):
        return None


def _fetch(address: str, project: str) -> list[DistributionPackage]:
    with PyPISimple(address) as client:
        client.s.verify = settings.certificate() or True
        try:
            return client.get_project_page(project, timeout=_TIMEOUT).packages
        except NoSuchProjectError:
            return []
        except requests.HTTPError as error:
            if _status_code(error) != 403 or not address.startswith(settings.pytorch_index()):
                raise
            # A storage bucket says "forbidden" of a folder that it lacks, but so does a proxy of the whole host.
            top_page = client.s.get(f"{settings.pytorch_index()}/torch/", timeout=_TIMEOUT)
            top_page.raise_for_status()
            return []


def _status_code(error: Exception) -> int | None:
    response: requests.Response | None = getattr(error, "response", None)
    return None if response is None else response.status_code

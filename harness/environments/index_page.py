"""Talks to a package index. Its libraries are slow to import, so it is imported only when there is something to ask."""

from contextlib import suppress
from pathlib import Path

import requests
from pypi_simple import DistributionPackage, NoSuchProjectError, ProjectPage, PyPISimple

from harness.environments import settings
from harness.util.errors import SilenceError, UnreachableError

_TIMEOUT = (4, 15)


def read_page(address: str, project: str, folder: Path | None) -> list[DistributionPackage]:
    if folder:
        page = folder / project / "index.html"
        return ProjectPage.from_html(project, page.read_bytes(), base_url=page.as_uri()).packages
    try:
        return _fetch(address, project)
    except requests.exceptions.SSLError:
        raise SilenceError("its certificate is not trusted; set SSL_CERT_FILE") from None
    except (requests.ConnectionError, requests.Timeout):
        raise SilenceError("no answer") from None
    except (requests.RequestException, ValueError) as error:
        response = getattr(error, "response", None)
        raise UnreachableError("not an index page" if response is None else f"HTTP {response.status_code}") from None


def file_size(url: str) -> int | None:
    """For indexes whose pages give no sizes, as PyTorch's do not."""
    with suppress(requests.RequestException, KeyError, ValueError):
        response = requests.head(url, timeout=_TIMEOUT, allow_redirects=True, verify=settings.certificate() or True)
        response.raise_for_status()
        return int(response.headers["Content-Length"])
    return None


def _fetch(address: str, project: str) -> list[DistributionPackage]:
    with PyPISimple(address) as client:
        client.s.verify = settings.certificate() or True
        try:
            return client.get_project_page(project, timeout=_TIMEOUT).packages
        except NoSuchProjectError:
            return []
        except requests.HTTPError as error:
            forbidden = error.response is not None and error.response.status_code == 403
            if not (forbidden and address.startswith(settings.pytorch_index())):
                raise
            # A storage bucket says "forbidden" of a folder that it lacks, but so does a proxy of the whole host.
            client.s.get(f"{settings.pytorch_index()}/torch/", timeout=_TIMEOUT).raise_for_status()
            return []

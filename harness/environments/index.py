"""Lists the wheels that a package index, or a folder, has for this platform."""

import os
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.tags import Tag, platform_tags
from packaging.utils import InvalidWheelFilename, parse_wheel_filename
from packaging.version import Version

from harness.core.versions import parse_version
from harness.environments import settings
from harness.util.errors import SilenceError, UnreachableError

_ANY_PYTHON = frozenset(f"3.{minor}" for minor in range(8, 20))


@dataclass(frozen=True)
class Wheel:
    """`pythons` is empty for another platform's wheel, which still helps to date its release."""

    url: str
    version: Version
    pythons: frozenset[str]
    sha256: str | None = None
    size: int | None = None
    uploaded: datetime | None = None

    @property
    def release(self) -> Version:
        return parse_version(str(self.version))

    @property
    def variant(self) -> str:
        """`cpu` in 2.3.1+cpu. Empty for a wheel that does not say."""
        return self.version.local or ""


def default_index() -> str:
    from pypi_simple import PYPI_SIMPLE_ENDPOINT

    return (settings.configured_index() or PYPI_SIMPLE_ENDPOINT).rstrip("/")


class Listings:
    """Asks for each page once, and a host that stayed silent never again."""

    def __init__(self) -> None:
        self._pages: dict[tuple[str, str], list[Wheel]] = {}
        self._failures: dict[str, UnreachableError] = {}

    def wheels(self, address: str, project: str) -> list[Wheel]:
        server = urlsplit(address).netloc
        if failure := self._failures.get(server) or self._failures.get(address):
            raise failure
        if (address, project) not in self._pages:
            try:
                self._pages[address, project] = _list(address, project)
            except UnreachableError as error:
                self._failures[server if isinstance(error, SilenceError) else address] = error
                raise
        return self._pages[address, project]


def local_folder(address: str) -> Path | None:
    if not address.startswith("file:"):
        return None
    path = unquote(urlsplit(address).path)
    return Path(path.removeprefix("/") if os.name == "nt" else path)


def _list(address: str, project: str) -> list[Wheel]:
    if (folder := local_folder(address)) and not (folder / project / "index.html").is_file():
        files = sorted(folder.glob(f"{project}-*.whl"))
        return [wheel for file in files if (wheel := _wheel(file.name, file.as_uri(), size=file.stat().st_size))]
    from harness.environments.index_page import read_page

    found = (
        _wheel(each.filename, each.url, each.digests.get("sha256"), each.size, each.upload_time)
        for each in read_page(address, project, folder)
        if not each.is_yanked
    )
    return [wheel for wheel in found if wheel]


def _wheel(
    name: str, url: str, sha256: str | None = None, size: int | None = None, uploaded: datetime | None = None
) -> Wheel | None:
    with suppress(InvalidWheelFilename):
        _, version, _, tags = parse_wheel_filename(name)
        return Wheel(url, version, frozenset().union(*map(_pythons, tags)), sha256, size, uploaded)
    return None


def _pythons(tag: Tag) -> frozenset[str]:
    if tag.platform not in _platforms() or tag.abi.endswith("t"):
        return frozenset()
    if tag.interpreter == "py3":
        return _ANY_PYTHON
    if not tag.interpreter.startswith(("cp3", "py3")):
        return frozenset()
    python = f"3.{tag.interpreter[3:]}"
    return frozenset(each for each in _ANY_PYTHON if each == python or _is_later_abi3(tag, each, python))


def _is_later_abi3(tag: Tag, python: str, oldest: str) -> bool:
    return tag.abi == "abi3" and Version(python) > Version(oldest)


@cache
def _platforms() -> frozenset[str]:
    return frozenset(["any", *platform_tags()])

"""Which sources are asked for a build, and in what order."""

from copy import copy
from functools import cached_property
from pathlib import Path

from harness.environments.cache import Cache
from harness.environments.conda import CondaForge
from harness.environments.index import Listings
from harness.environments.resolver import Resolver
from harness.environments.source import Offers, Source
from harness.environments.wheels import NamedIndex, PyPI, PyTorchIndex
from harness.util.errors import InputError, UnreachableError, near_miss
from harness.util.progress import Progress

TITLES = {"pytorch": "PyTorch's index", "pypi": "PyPI", "conda-forge": "conda-forge", "custom": "the named index"}
_ORDER = {"cpu": ("pytorch", "pypi", "conda-forge"), "cuda": ("pypi", "pytorch")}


class Sources:
    """`only` is one source's label, and `index` the address of an index or the path of a folder of wheels."""

    def __init__(self, cache: Cache, progress: Progress, only: str | None = None, index: str | None = None) -> None:
        if only and index:
            raise InputError("--source and --index both say where builds come from. Give one.")
        if only and only.lower() not in _ORDER["cpu"]:
            raise InputError(f"'{only}' is not a source. {near_miss(only, _ORDER['cpu'])} For an address, use --index.")
        self._cache, self._progress = cache, progress
        self._address = _as_address(index) if index else ""
        self._only = "custom" if index else only and only.lower()
        self._passed_over: set[str] = set()

    def restricted_to(self, label: str) -> "Sources":
        """Shares what has been listed so far."""
        restricted = copy(self)
        restricted._only, restricted._by_label = label, self._by_label
        return restricted

    def for_build(self, build: str, nightly: bool = False) -> list[Source]:
        labels = [self._only] if self._only else ["pytorch"] if nightly else _ORDER.get(build, ["pytorch"])
        return [self._by_label[label] for label in labels]

    def offers(self, source: Source, build: str, nightly: bool = False) -> Offers | None:
        """None for a source that does not answer, which is said once."""
        try:
            return source.offers(build, nightly)
        except UnreachableError as error:
            if source.label not in self._passed_over:
                self._passed_over.add(source.label)
                self._progress.note(f"Cannot reach {TITLES[source.label]} ({error}); passing it over.")
            return None

    @cached_property
    def _by_label(self) -> dict[str, Source]:
        parts = (Listings(), Resolver(self._cache, self._progress))
        every: list[Source] = [
            PyTorchIndex(*parts),
            PyPI(*parts),
            CondaForge(self._cache),
            NamedIndex(*parts, self._address),
        ]
        return {source.label: source for source in every}


def _as_address(index: str) -> str:
    if index.startswith(("http://", "https://", "file:")):
        return index.rstrip("/")
    if not (folder := Path(index).expanduser()).is_dir():
        raise InputError(f"--index {index}: no such folder. Give a folder of wheels, or an index's https:// address.")
    return folder.resolve().as_uri()

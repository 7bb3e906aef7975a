"""Which builds a bisection can choose from: one build, one source and, where it can be, one Python."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from packaging.version import Version

from harness.core.builds import EnvId
from harness.core.torch_facts import OLDEST_RELEASE, fully_supports
from harness.core.versions import bare
from harness.environments.pythons import ranked
from harness.environments.source import Offers
from harness.environments.sources import TITLES, Sources
from harness.util.errors import InputError, UnavailableError, UnreachableError

# The version number on main goes up some days after a release's branch is cut.
_BUMP_LAG = timedelta(days=14)


@dataclass(frozen=True)
class Candidates:
    """`known` also has the releases that exist but that this source lacks, so that answers can name them."""

    build: str
    source: str
    offers: Offers
    known: frozenset[Version] = frozenset()

    def __str__(self) -> str:
        return f"{self.build} builds from {TITLES[self.source]}"

    def between(self, first: Version | None, last: Version | None) -> list[Version]:
        return [each for each in sorted(self.offers) if (first or each) <= each <= (last or each)]

    def environments(self, versions: Sequence[Version]) -> list[EnvId]:
        """On the Python that most of them fully support. The rest get their default."""
        pythons = ranked({python for version in versions for python in self.offers[version]})
        held = max(pythons, key=lambda python: sum(self._suits(each, python) for each in versions), default="")
        return [EnvId(each, self.build, held if self._suits(each, held) else "") for each in versions]

    def check_has(self, version: Version) -> None:
        if version not in self.offers:
            nearest = [*self.between(None, version)[-1:], *self.between(version, None)[:1]]
            raise InputError(f"{version} is not among the {self}. The nearest: {', '.join(map(str, nearest))}.")

    def _suits(self, version: Version, python: str) -> bool:
        return python in self.offers[version] and fully_supports(version, python)


def choose_candidates(
    sources: Sources, builds: Iterable[str], bounds: Sequence[Version], nightly: bool = False, hint: str = ""
) -> Candidates:
    """The reachable source that has the bounds and the most builds between them. `hint` is the build to favour."""
    first, last = (min(bounds), max(bounds)) if len(bounds) == 2 else (None, None)
    answers = list(_supplies(sources, builds, nightly))
    supplies = [each for each in answers if each and each.offers]
    if not supplies:
        what = f"{' or '.join(builds)} {'nightlies' if nightly else 'releases'}"
        if None in answers:
            raise UnreachableError(f"No source of {what} can be reached. Name an index or a folder with --index.")
        raise UnavailableError(f"No source has {what} for this platform. Try another --build or --index.")

    def merit(supply: Candidates) -> tuple[bool, bool, int]:
        return all(each in supply.offers for each in bounds), supply.build == hint, len(supply.between(first, last))

    best = max(supplies, key=merit)
    elsewhere = (
        [] if nightly or best.source == "custom" else list(_supplies(sources.restricted_to("pypi"), ("cpu", "cuda")))
    )
    known = frozenset(version for each in (*supplies, *elsewhere) if each for version in each.offers)
    return Candidates(best.build, best.source, best.offers, known)


def nightlies_between(before: Version, after: Version | None, nightlies: Iterable[Version]) -> list[Version]:
    """Those that can hold a change between two releases, by where the branches were cut and not by release dates.

    The nightlies called 2.3.0.dev run from about the cut of 2.2 to about the cut of 2.3. A change in a patch release
    was picked from main, where it landed after that series' cut. With no `after`, the range is open.
    """
    dated = sorted((each for each in nightlies if _date(each)), key=lambda each: each.dev or 0)
    old_series = before.release[:2]
    own = [each for each in dated if each.release[:2] == old_series]
    start = [each for each in own if (_date(own[-1]) or datetime.min) - (_date(each) or datetime.min) <= _BUMP_LAG]
    later = [each for each in dated if each.release[:2] > old_series]
    if after is None:
        return start + later
    last_series = max(after.release[:2], (before.major, before.minor + 1))
    inside = [each for each in later if each.release[:2] <= last_series]
    return start + later[: len(inside) + 1] if inside else []


def _date(nightly: Version) -> datetime | None:
    try:
        return datetime.strptime(str(nightly.dev), "%Y%m%d")
    except ValueError:
        return None


def _supplies(sources: Sources, builds: Iterable[str], nightly: bool = False) -> Iterator[Candidates | None]:
    for build in builds:
        for source in sources.for_build(build, nightly):
            offers = sources.offers(source, build, nightly)
            usable = {each: pythons for each, pythons in (offers or {}).items() if _is_candidate(each, pythons)}
            yield None if offers is None else Candidates(build, source.label, usable)


def _is_candidate(version: Version, pythons: set[str]) -> bool:
    return version.pre is None and bare(version) >= OLDEST_RELEASE and bool(ranked(pythons))

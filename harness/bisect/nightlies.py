"""Which nightlies can hold a change between two releases. Pure."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from packaging.version import Version

# The version number on main goes up some days after a release's branch is cut.
_BUMP_LAG = timedelta(days=14)


def nightlies_between(before: Version, after: Version | None, nightlies: Iterable[Version]) -> list[Version]:
    """Oldest first, by where the branches were cut and not by release dates. With no `after`, the range is open.

    The nightlies called 2.3.0.dev run from about the cut of 2.2 to about the cut of 2.3. A change in a patch release
    was picked from main, where it landed after that series' cut.
    """
    dates = _dates(nightlies)
    around_cut = _around_the_cut(_series(before), dates)
    later = [nightly for nightly in dates if _series(nightly) > _series(before)]
    if after is None:
        return around_cut + later
    next_series = (before.major, before.minor + 1)
    last_series = max(_series(after), next_series)
    inside = [nightly for nightly in later if _series(nightly) <= last_series]
    if not inside:
        return []
    # One more, which is certain to be from after the last cut.
    return around_cut + later[: len(inside) + 1]


def _around_the_cut(series: tuple[int, int], dates: dict[Version, datetime]) -> list[Version]:
    """The last nightlies of a series, which may be from after its branch was cut."""
    own = [nightly for nightly in dates if _series(nightly) == series]
    if not own:
        return []
    earliest = dates[own[-1]] - _BUMP_LAG
    return [nightly for nightly in own if dates[nightly] >= earliest]


def _dates(nightlies: Iterable[Version]) -> dict[Version, datetime]:
    """Oldest first, and without those whose number is no date."""
    dates = {}
    for nightly in sorted(nightlies, key=lambda nightly: nightly.dev or 0):
        try:
            dates[nightly] = datetime.strptime(str(nightly.dev), "%Y%m%d")
        except ValueError:
            continue
    return dates


def _series(version: Version) -> tuple[int, int]:
    return version.major, version.minor

"""Weighs a failure's frames against the versions that the log states."""

from bisect import bisect_left
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from packaging.version import Version

from harness.diagnose.dating import BEFORE_THE_INDEX
from harness.diagnose.stated import StatedVersions, VersionStatement


@dataclass(frozen=True)
class Dating:
    """The torch releases that a failure in a log can have come from."""

    # Frames that fit no release leave this empty, and so does a nightly.
    releases: list[str]
    # None if the log gives no sign.
    basis: Literal["frames", "stated"] | None
    # What the log states, if that is no known release.
    unindexed: VersionStatement | None = None
    is_older_than_index: bool = False

    @property
    def versions(self) -> list[Version]:
        """Where it stands among the releases, even if it is none of them."""
        if self.unindexed:
            return [Version(self.unindexed.version)]
        if self.is_older_than_index:
            return [Version("0")]
        return [Version(release) for release in self.releases]

    def without(self, ruled_out: Collection[str]) -> "Dating":
        remaining = [release for release in self.releases if release not in ruled_out]
        if self.releases and not remaining:
            return UNDATED
        return replace(self, releases=remaining)


UNDATED = Dating([], None)


def date(fitting: frozenset[str] | None, stated: StatedVersions, releases: list[str]) -> Dating:
    """`fitting` is what the frames allow, if there are any. `releases` are all that are known, oldest first."""
    unindexed = stated.outside(releases)
    if unindexed and _frames_allow(unindexed, fitting, releases):
        is_older = bool(releases) and Version(unindexed.version) < Version(releases[0])
        return Dating([] if unindexed.prerelease else [unindexed.version], "stated", unindexed, is_older)
    if fitting is None:
        agreed = stated.agreed(releases)
        return Dating(agreed, "stated") if agreed else UNDATED
    by_frames = [release for release in releases if release in fitting]
    return Dating(stated.narrow(by_frames), "frames", is_older_than_index=fitting == BEFORE_THE_INDEX)


def _frames_allow(unindexed: VersionStatement, fitting: frozenset[str] | None, releases: list[str]) -> bool:
    """Frames of a build that is not indexed fit no release, or those next to it."""
    if not fitting:
        return True
    position = bisect_left(releases, Version(unindexed.version), key=Version)
    if fitting == BEFORE_THE_INDEX:
        return position == 0
    neighbours = releases[max(position - 1, 0) : position + 1]
    return not fitting.isdisjoint(neighbours)

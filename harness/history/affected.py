"""The releases that give an error, in words. Pure.

The words name no other release. Where the release beside a range was not seen to be free of the error, they say so.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from packaging.version import Version

from harness.core.versions import ranges

_OLDEST = "the oldest that could be tried"
_NEWEST = "the newest that could be tried"
_ONLY = "the only one that could be tried"
_GAPS = "some between were not tried"


class Standing(Enum):
    """What a measured release says about one error."""

    GIVES_IT = auto()
    FREE = auto()
    # The script failed in another way, so this error may or may not be there.
    HIDDEN = auto()


def releases_in_words(standings: Mapping[Version, Standing], releases: Sequence[Version]) -> str:
    """Takes the measured releases, and then all of them, each oldest first. Empty if none gives the error."""
    parts = []
    for standing, neighbours in groupby(standings, key=standings.__getitem__):
        if standing is Standing.GIVES_IT:
            parts.append(str(_Stretch(list(neighbours), standings, releases)))
    return ", ".join(parts)


@dataclass(frozen=True)
class _Stretch:
    """Releases that give the error, with none between them that was measured to do otherwise."""

    versions: list[Version]
    standings: Mapping[Version, Standing]
    releases: Sequence[Version]

    def __str__(self) -> str:
        first = str(self.versions[0])
        if len(self.standings) == 1:
            return _with_notes(first, _ONLY)
        rest = self._listed().removeprefix(first)
        if not rest:
            return _with_notes(first, self._start_note(), self._end_note())
        gaps = _GAPS if self._has_gaps() else ""
        return _with_notes(first, self._start_note()) + _with_notes(rest, self._end_note(), gaps)

    def _listed(self) -> str:
        """Such as "2.1.0 to 2.3.1, 2.5.0 and later"."""
        closed = list(self.versions)
        newest: list[Version] = []
        for release in reversed(self.releases):
            if not closed or closed[-1] != release:
                break
            newest.append(closed.pop())
        parts = [ranges(closed, self.releases), f"{newest[-1]} and later" if newest else ""]
        return ", ".join(filter(None, parts))

    def _has_gaps(self) -> bool:
        spanned = self.releases.index(self.versions[-1]) - self.releases.index(self.versions[0]) + 1
        return spanned > len(self.versions)

    def _start_note(self) -> str:
        first = self.versions[0]
        if first == min(self.standings):
            return _OLDEST
        return self._note_on("the release before", self.releases[self.releases.index(first) - 1])

    def _end_note(self) -> str:
        last = self.versions[-1]
        if last == self.releases[-1]:
            return ""
        if last == max(self.standings):
            return _NEWEST
        return self._note_on("the next release", self.releases[self.releases.index(last) + 1])

    def _note_on(self, name: str, neighbour: Version) -> str:
        if neighbour not in self.standings:
            return f"{name} was not tried"
        if self.standings[neighbour] is Standing.HIDDEN:
            return f"{name} fails in another way"
        return ""


def _with_notes(text: str, *notes: str) -> str:
    joined = "; ".join(filter(None, notes))
    return f"{text} ({joined})" if joined else text

"""The history of each error of a repro. An error is a signature with its rewordings.

Lists of releases are oldest first, and hold only releases that were measured.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from packaging.version import Version

from harness.core.outcome import Outcome
from harness.core.signature import Signature
from harness.history.affected import Standing, releases_in_words
from harness.history.comparison import is_affected
from harness.history.rows import ScriptError
from harness.history.timeline import Change, History, Timeline
from harness.results.cell import Cell


@dataclass(frozen=True)
class WordingHistory:
    """One signature of an error."""

    # Oldest first.
    cells: list[Cell]

    @property
    def outcome(self) -> Outcome:
        """As the newest release gave it."""
        return self.cells[-1].outcome

    @property
    def releases(self) -> list[Version]:
        return _releases(self.cells)


@dataclass(frozen=True)
class ErrorTimeline:
    """One error in builds that agree with each other."""

    error: ScriptError
    # Of the whole repro.
    timeline: Timeline

    @property
    def label(self) -> str:
        return self.timeline.label

    @cached_property
    def standings(self) -> dict[Version, Standing]:
        return {version: self._standing(cell) for version, cell in self.timeline.cells.items()}

    @property
    def in_words(self) -> str:
        """Such as "2.3.0 (the oldest that could be tried) and later"."""
        return releases_in_words(self.standings, self.timeline.releases)

    @cached_property
    def fixes_and_regressions(self) -> list[Change]:
        """The first fix, and each return and fix after it. A release that hides the error counts as untested."""
        if self.error.is_refusal:
            return []
        cells = {}
        for version, cell in self.timeline.cells.items():
            if self.standings[version] is not Standing.HIDDEN:
                cells[version] = cell
        changes = Timeline(self.label, cells, self.timeline.releases).changes
        return [change for change in changes if change.kind in ("fixed", "returned")]

    @property
    def lasting_fix(self) -> Change | None:
        """None if the error came back, or if another Python may be what made it go."""
        if not self.fixes_and_regressions:
            return None
        last = self.fixes_and_regressions[-1]
        return last if last.kind == "fixed" and not last.may_be_python else None

    def _standing(self, cell: Cell) -> Standing:
        if self.error.is_in(cell):
            return Standing.GIVES_IT
        if is_affected(cell) and not self.error.is_refusal:
            return Standing.HIDDEN
        return Standing.FREE


@dataclass(frozen=True)
class ErrorHistory:
    """Everything that the published results say about one error.

    No release is in two of `releases`, `passing`, `refusing` and `failing_otherwise`. The last three count only what
    was measured in builds that give the error somewhere: a pass on Python 3.11 says nothing of an error of 3.12.
    """

    error: ScriptError
    history: History

    @property
    def is_refusal(self) -> bool:
        """torch is right to give it, so the releases that do are not affected, and nothing fixes it."""
        return self.error.is_refusal

    @cached_property
    def cells(self) -> list[Cell]:
        """Those that give it, in any build. Oldest first."""
        return [cell for cell in self.history.measured_cells if self.error.is_in(cell)]

    @cached_property
    def wordings(self) -> list[WordingHistory]:
        """In the order in which they appeared."""
        by_signature: dict[Signature, list[Cell]] = {}
        for cell in self.cells:
            by_signature.setdefault(cell.signature, []).append(cell)
        return [WordingHistory(cells) for cells in by_signature.values()]

    @property
    def outcomes(self) -> list[Outcome]:
        """One for each wording."""
        return [wording.outcome for wording in self.wordings]

    @cached_property
    def releases(self) -> list[Version]:
        """Those that give it, in any build and any wording."""
        return _releases(self.cells)

    @cached_property
    def passing(self) -> list[Version]:
        """Those on which the script is ok in every build."""
        failing = _releases(cell for cell in self.history.measured_cells if cell.outcome.failed)
        return sorted(self._tried.difference(failing))

    @cached_property
    def failing_otherwise(self) -> list[Version]:
        """Those that give another error, which may hide this one. They are neither affected, fixed nor safe."""
        affected = _releases(cell for cell in self.history.measured_cells if is_affected(cell))
        return sorted(self._tried.intersection(affected).difference(self.releases))

    @property
    def refusing(self) -> list[Version]:
        """Those that give a correct refusal in place of this error."""
        return sorted(self._tried.difference(self.releases, self.passing, self.failing_otherwise))

    @cached_property
    def timelines(self) -> list[ErrorTimeline]:
        """Those in which it occurs."""
        timelines = [ErrorTimeline(self.error, timeline) for timeline in self.history.timelines]
        return [timeline for timeline in timelines if Standing.GIVES_IT in timeline.standings.values()]

    @property
    def fixed_by(self) -> Version | None:
        """The first release that passes or rightly refuses, once the error has gone from every build that had it."""
        if not self._fixes:
            return None
        gone = max(fix.after.column.version for fix in self._fixes)
        free = [release for release in self.passing + self.refusing if release >= gone and release > self.releases[-1]]
        return min(free, default=None)

    @property
    def fixed_in(self) -> Version | None:
        """`fixed_by`, if the release just before it gave the error in the same build. Else the very fix is unknown."""
        exact = [fix.after.column.version for fix in self._fixes if fix.is_between_neighbours]
        return self.fixed_by if self.fixed_by in exact else None

    @property
    def measured_on(self) -> str:
        """`releases` in words, with the builds named where they differ."""
        parts = []
        for timeline in self.timelines:
            prefix = f"{timeline.label}: " if timeline.label else ""
            parts.append(prefix + timeline.in_words)
        return "; ".join(parts)

    @property
    def affected(self) -> str:
        if self.is_refusal:
            return "none, as torch is right to refuse this"
        return self.measured_on

    @cached_property
    def _tried(self) -> set[Version]:
        tried: set[Version] = set()
        for timeline in self.timelines:
            tried.update(timeline.standings)
        return tried

    @cached_property
    def _fixes(self) -> list[Change]:
        """One for each timeline. Empty unless each has one."""
        fixes = []
        for timeline in self.timelines:
            if timeline.lasting_fix is None:
                return []
            fixes.append(timeline.lasting_fix)
        return fixes


def error_histories(history: History) -> list[ErrorHistory]:
    """One for each error that was measured, in the order of their letters."""
    found = [ErrorHistory(error, history) for error in history.row.errors]
    return [error for error in found if error.cells]


def _releases(cells: Iterable[Cell]) -> list[Version]:
    return sorted({cell.column.version for cell in cells})

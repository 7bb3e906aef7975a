"""How one repro's outcome changed from release to release. Nothing is said of a release that was not run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from packaging.version import Version

from harness.core.expectation import ExpectedOutcome
from harness.history.agreement import SeriesGroup, cpu_and_cuda_differ, join_agreeing
from harness.history.changes import ChangeKind, find_differences
from harness.history.comparison import cells_that_count, failing_side, may_be_python, reading_of
from harness.history.rows import ReproRow
from harness.history.table import Table
from harness.results.cell import Cell
from harness.results.explanations import Explanation


@dataclass(frozen=True)
class Change:
    """A difference between one measured release and the next."""

    before: Cell
    after: Cell
    kind: ChangeKind
    # The releases between the two sides, any of which may be where it really happened.
    untested: tuple[Version, ...] = ()

    @property
    def failing_side(self) -> Cell:
        return failing_side(self.before, self.after)

    @property
    def may_be_python(self) -> bool:
        return may_be_python(self.before, self.after)

    @property
    def comes_or_goes(self) -> bool:
        """One side is affected, and the other passes."""
        one_passes = self.before.outcome.failed != self.after.outcome.failed
        return one_passes and self.kind != "changed"

    @property
    def is_between_neighbours(self) -> bool:
        """Nothing but one step of the release sets the two sides apart."""
        return not self.untested and self.before.column.series == self.after.column.series


@dataclass(frozen=True)
class Timeline:
    """What a repro did on each measured release, in builds that agree with each other."""

    # Which builds. Empty where that goes without saying.
    label: str
    # Oldest first.
    cells: dict[Version, Cell]
    # Every release, measured or not.
    releases: Sequence[Version]

    @property
    def failing_releases(self) -> list[Version]:
        return [version for version, cell in self.cells.items() if cell.outcome.failed]

    @property
    def surprising_releases(self) -> list[Version]:
        return [version for version, cell in self.cells.items() if cell.is_unexpected]

    @property
    def flaky_cells(self) -> list[Cell]:
        return [cell for cell in self.cells.values() if cell.verdict == "flaky"]

    @cached_property
    def changes(self) -> list[Change]:
        cells = list(self.cells.values())
        readings = {position: reading_of(cell) for position, cell in enumerate(cells)}
        changes = []
        for difference in find_differences(readings):
            before = cells[difference.before]
            after = cells[difference.after]
            changes.append(Change(before, after, difference.kind, self._releases_between(before, after)))
        return changes

    def _releases_between(self, before: Cell, after: Cell) -> tuple[Version, ...]:
        older = before.column.version
        newer = after.column.version
        return tuple(release for release in self.releases if older < release < newer)


@dataclass(frozen=True)
class History:
    """Everything that the published results say about one repro."""

    row: ReproRow
    table: Table

    @cached_property
    def timelines(self) -> list[Timeline]:
        """Usually one, and more where builds disagree. The main one comes first."""
        groups = join_agreeing(self._measured_series)
        ordinary = [group for group in groups if group.is_ordinary]
        timelines = []
        for group in groups:
            is_usual = group.is_ordinary and len(ordinary) == 1
            label = "" if is_usual else group.title
            timelines.append(Timeline(label, group.cells, self.table.releases))
        return timelines

    @cached_property
    def measured_cells(self) -> list[Cell]:
        """Of every build, oldest first."""
        cells: list[Cell] = []
        for group in self._measured_series:
            cells.extend(group.cells.values())
        return sorted(cells, key=lambda cell: cell.column.version)

    @property
    def builds_differ(self) -> bool | None:
        """Between CPU and CUDA builds of one release. None if no release was run in both."""
        return cpu_and_cuda_differ(self._measured_series)

    @property
    def explainable(self) -> list[Change]:
        """Where the failure comes or goes between neighbouring releases of one series."""
        if not self.timelines:
            return []
        main = self.timelines[0]
        return [change for change in main.changes if change.comes_or_goes and change.is_between_neighbours]

    @cached_property
    def explanations(self) -> list[Explanation]:
        """Those that are stored for the changes as they stand now."""
        stored = self.table.explanations.of(self.row.repro)
        found = []
        for change in self.explainable:
            releases = (str(change.before.column.version), str(change.after.column.version))
            if releases in stored:
                found.append(stored[releases])
        return found

    @property
    def unmeasured(self) -> str | None:
        """What to say instead of a result, where there is none."""
        if self.timelines:
            return None
        if machine := self.row.repro.metadata.requires.special_machine:
            return f"reported, not measured (needs {machine})"
        return "not measured"

    @property
    def reported_failures(self) -> list[ExpectedOutcome]:
        """What repro.yaml says will happen. It counts only for as long as nothing was measured."""
        if self.timelines:
            return []
        return self.row.repro.metadata.expected_failures

    @property
    def workaround(self) -> str:
        """How far the workaround is known to work where the script fails."""
        if not self.row.repro.workaround:
            return "none"
        failing = [cell for cell in self.row.cells.values() if cell.outcome.failed]
        tried = [cell for cell in failing if cell.workaround_outcome]
        if not tried:
            return "not run"
        broken = [cell.column.env for cell in tried if not _workaround_passes(cell)]
        if broken:
            return f"fails on {', '.join(broken)}"
        if len(tried) < len(failing):
            return f"verified on {len(tried)} of {len(failing)} builds"
        return "verified"

    @cached_property
    def _measured_series(self) -> list[SeriesGroup]:
        """A group of its own for each series in which the repro was measured."""
        groups = []
        for series in self.table.series:
            cells = cells_that_count(self.row.cells[column] for column in series.columns)
            measured = {cell.column.version: cell for cell in cells}
            if measured:
                groups.append(SeriesGroup((series,), measured))
        return groups


def histories(table: Table) -> list[History]:
    return [History(row, table) for row in table.rows]


def _workaround_passes(cell: Cell) -> bool:
    return cell.workaround_outcome is not None and cell.workaround_outcome.kind == "ok"

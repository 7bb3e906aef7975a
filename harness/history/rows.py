"""What one script did in each column, and which different failures are among that."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import Column
from harness.core.outcome import Outcome
from harness.core.signature import Signature, signature
from harness.history.changes import Reading, is_same_error
from harness.history.comparison import is_measured, is_refusal, reading_of
from harness.results.cell import Cell


@dataclass(frozen=True)
class ScriptError:
    """One error of a script: a signature with its rewordings, or the ways of failing that one rule lists."""

    # The first example of each signature.
    wordings: dict[Signature, Outcome]
    is_refusal: bool

    def is_in(self, cell: Cell) -> bool:
        return cell.signature in self.wordings and is_refusal(cell) == self.is_refusal


@dataclass(frozen=True)
class SubjectRow:
    """A row of the terminal's table, which shows plain scripts and commands as well as repros."""

    subject: Subject
    cells: dict[Column, Cell]

    @cached_property
    def errors(self) -> list[ScriptError]:
        return _group_into_errors(reading_of(cell) for cell in self._failing_cells)

    @cached_property
    def failures(self) -> dict[Signature, Outcome]:
        """The first example of each wording of any error."""
        failures: dict[Signature, Outcome] = {}
        for cell in self._failing_cells:
            failures.setdefault(cell.signature, cell.outcome)
        return failures

    def error_in(self, cell: Cell) -> ScriptError | None:
        """None for a cell that is no failure."""
        return next((error for error in self.errors if error.is_in(cell)), None)

    def failure_index(self, outcome: Outcome) -> int | None:
        """Its position among `failures`. None for an outcome that is no failure."""
        if not outcome.failed:
            return None
        return list(self.failures).index(signature(outcome))

    @cached_property
    def _failing_cells(self) -> list[Cell]:
        """Oldest first, however the columns are arranged. Inconclusive ones come last."""
        failing = [cell for cell in self.cells.values() if cell.outcome.failed]
        return sorted(failing, key=lambda cell: (not is_measured(cell), cell.column.version, cell.column.name))


@dataclass(frozen=True)
class ReproRow(SubjectRow):
    """A row of the published table, which holds only the catalogue's repros."""

    subject: Repro

    @property
    def repro(self) -> Repro:
        return self.subject


def group_into_rows(cells: Iterable[Cell]) -> list[SubjectRow]:
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(cell.subject.id, []).append(cell)

    rows = []
    for group in groups.values():
        by_column = {cell.column: cell for cell in group}
        rows.append(SubjectRow(group[0].subject, by_column))
    return rows


def _group_into_errors(readings: Iterable[Reading]) -> list[ScriptError]:
    ungrouped = _distinct(readings)
    errors = []
    while ungrouped:
        group = _linked_to_first(ungrouped)
        wordings: dict[Signature, Outcome] = {}
        for reading in group:
            wordings.setdefault(reading.signature, reading.outcome)
        errors.append(ScriptError(wordings, group[0].is_refusal))
        ungrouped = [reading for reading in ungrouped if reading not in group]
    return errors


def _distinct(readings: Iterable[Reading]) -> list[Reading]:
    found: dict[object, Reading] = {}
    for reading in readings:
        ways = reading.rule.any_of if reading.rule else ()
        found.setdefault((reading.signature, reading.is_refusal, ways), reading)
    return list(found.values())


def _linked_to_first(readings: list[Reading]) -> list[Reading]:
    """Directly or through others: a crash may be listed with an exception that was later reworded."""
    group = readings[:1]
    while True:
        linked = [reading for reading in readings if any(is_same_error(reading, member) for member in group)]
        if len(linked) == len(group):
            return group
        group = linked

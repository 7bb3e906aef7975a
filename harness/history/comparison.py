"""What a cell says about its release, and how two cells of one script relate to each other."""

from collections.abc import Iterable

from harness.history.changes import ChangeKind, Reading, compare_readings, count_before_the_api
from harness.results.cell import Cell


def reading_of(cell: Cell) -> Reading:
    """A flaky cell's outcome is its failure, so it never counts as fixed."""
    if not cell.outcome.failed:
        return Reading(cell.outcome, is_affected=False)
    return Reading.of(cell.outcome, cell.expected)


def compare(before: Cell, after: Cell) -> ChangeKind | None:
    return compare_readings(reading_of(before), reading_of(after))


def is_measured(cell: Cell) -> bool:
    """Whether the cell says anything about torch."""
    return cell.outcome.kind != "not-run" and cell.verdict != "inconclusive"


def cells_that_count(series: Iterable[Cell]) -> list[Cell]:
    """Of one series, oldest first: the measured cells, from the first release that has what the script calls."""
    measured = [cell for cell in series if is_measured(cell)]
    too_old = count_before_the_api(reading_of(cell) for cell in measured)
    return measured[too_old:]


def may_be_python(before: Cell, after: Cell) -> bool:
    """The two cells had different Pythons, and the repro expects something else of the second."""
    if before.column.python == after.column.python:
        return False
    with_other_python = before.column.model_copy(update={"python": after.column.python})
    return before.subject.expected(with_other_python) != before.expected

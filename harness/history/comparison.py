"""What a cell says about its release, and how two cells of one script relate to each other."""

from collections.abc import Iterable

from harness.history.changes import ChangeKind, Reading, compare_readings, count_before_the_api, is_right_to_refuse
from harness.results.cell import Cell


def reading_of(cell: Cell) -> Reading:
    """A flaky cell's outcome is its failure, so it never counts as fixed."""
    return Reading.of(cell.outcome, cell.expected)


def is_refusal(cell: Cell) -> bool:
    return is_right_to_refuse(cell.outcome, cell.expected)


def is_affected(cell: Cell) -> bool:
    """Whether it was measured to fail, and not with a correct refusal."""
    return cell.outcome.failed and is_measured(cell) and not is_refusal(cell)


def compare(before: Cell, after: Cell) -> ChangeKind | None:
    if before.signature == after.signature and before.expected is after.expected:
        return None
    return compare_readings(reading_of(before), reading_of(after))


def failing_side(before: Cell, after: Cell) -> Cell:
    """The side whose error a change is about: the one that came, or else the one that went."""
    has_gone = not after.outcome.failed or compare(before, after) == "fixed"
    return before if has_gone else after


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

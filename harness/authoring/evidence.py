"""Sorts a repro's cells into the runs that say something about torch, and those that do not."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from harness.catalog.metadata import Metadata
from harness.core.builds import Column
from harness.core.expectation import ExpectedOrigin, ExpectedOutcome
from harness.core.outcome import Outcome
from harness.core.signature import as_pattern, contains, describe, lacks_api
from harness.core.verdict import doubt_about
from harness.results.cell import Cell

_LONGEST_DESCRIPTION = 80


@dataclass(frozen=True)
class ColumnRuns:
    """Everything that the present script is known to have done in one column."""

    column: Column
    # What a rule for this column has to match. A pass is left out if a repeat beside it failed, as that cell is flaky.
    outcomes: tuple[Outcome, ...]
    # How a rule would name those of them that failed.
    ways_of_failing: frozenset[ExpectedOutcome]
    ever_passed: bool

    @property
    def failed(self) -> bool:
        return bool(self.ways_of_failing)


@dataclass(frozen=True)
class Evidence:
    # Oldest release first.
    runs: list[ColumnRuns]
    # Why nothing is learnt from a column.
    ignored: dict[Column, str]
    # Those of the ignored columns that are older than the API which the script uses.
    before_the_api: list[Column]


def gather_evidence(metadata: Metadata, cells: Sequence[Cell]) -> Evidence:
    """A column may have several cells, the newest last. The newest decides whether the column is ignored."""
    cells_by_column = _by_column(cells)
    newest_cells = [column_cells[-1] for column_cells in cells_by_column.values()]
    ignored = {}
    for cell in newest_cells:
        if reason := _why_unsound(cell, cell.outcome):
            ignored[cell.column] = reason
    too_old = _before_the_api(newest_cells, ignored)
    for cell in too_old:
        ignored[cell.column] = f"the API does not exist yet ({describe(cell.outcome, _LONGEST_DESCRIPTION)})"
    runs = []
    for column, column_cells in cells_by_column.items():
        if column not in ignored:
            runs.append(_runs_in(metadata, column_cells))
    return Evidence(runs, ignored, [cell.column for cell in too_old])


def way_of_ending(metadata: Metadata, outcome: Outcome) -> ExpectedOutcome:
    """How a rule names this outcome. One that describes it already keeps its wording."""
    for written in metadata.expected_failures:
        if written.matches(outcome):
            return ExpectedOutcome.model_construct(**_outcome_fields(written))
    if outcome.kind != "raises":
        return ExpectedOutcome.model_validate({outcome.kind: True})
    if message := as_pattern(outcome.message):
        return ExpectedOutcome(raises=outcome.type, message=message)
    origin = ExpectedOrigin(**outcome.origin.as_json()) if outcome.origin else None
    return ExpectedOutcome(raises=outcome.type, origin=origin)


def _outcome_fields(written: ExpectedOutcome) -> dict[str, Any]:
    """Without `when`, which it has if it is a whole rule."""
    return {name: getattr(written, name) for name in ExpectedOutcome.model_fields}


def _by_column(cells: Sequence[Cell]) -> dict[Column, list[Cell]]:
    """Those that ran, oldest release first."""
    cells_by_column: dict[Column, list[Cell]] = {}
    for cell in sorted(cells, key=lambda cell: cell.column.version):
        if cell.outcome.kind != "not-run":
            cells_by_column.setdefault(cell.column, []).append(cell)
    return cells_by_column


def _runs_in(metadata: Metadata, cells: list[Cell]) -> ColumnRuns:
    newest = cells[-1]
    outcomes = []
    ever_passed = False
    for cell in cells:
        for outcome in cell.outcomes:
            if outcome is not newest.outcome and not _adds_evidence(cell, outcome):
                continue
            if not outcome.failed:
                ever_passed = True
            if outcome.failed or not cell.outcome.failed:
                outcomes.append(outcome)
    ways = frozenset(way_of_ending(metadata, outcome) for outcome in outcomes if outcome.failed)
    return ColumnRuns(newest.column, tuple(outcomes), ways, ever_passed)


def _adds_evidence(cell: Cell, outcome: Outcome) -> bool:
    """Whether a further run of a sound column counts. An API does not come and go by chance."""
    if outcome.kind == "not-run":
        return False
    if _is_expected(cell, outcome):
        return True
    return not lacks_api(outcome) and not _why_unsound(cell, outcome)


def _why_unsound(cell: Cell, outcome: Outcome) -> str | None:
    if _is_expected(cell, outcome):
        return None
    if lacks_api(outcome) and not _lacks_torch_api(outcome):
        return f"a package is missing ({describe(outcome, _LONGEST_DESCRIPTION)})"
    return doubt_about(outcome, cell.workaround_outcome)


def _is_expected(cell: Cell, outcome: Outcome) -> bool:
    return cell.expected is None or cell.expected.matches(outcome)


def _lacks_torch_api(outcome: Outcome) -> bool:
    if not lacks_api(outcome):
        return False
    return outcome.type != "ModuleNotFoundError" or contains(outcome.message, "named 'torch")


def _before_the_api(cells: list[Cell], ignored: dict[Column, str]) -> list[Cell]:
    """The oldest cells, for as long as they unexpectedly lack a part of torch."""
    too_old = []
    for cell in cells:
        # Without the API the workaround often fails too, so such a cell counts though it is ignored.
        if cell.column in ignored and not _lacks_torch_api(cell.outcome):
            continue
        if _is_expected(cell, cell.outcome) or not lacks_api(cell.outcome):
            break
        too_old.append(cell)
    return too_old

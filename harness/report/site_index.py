"""The site's table.js: what the page needs to draw, search and filter the matrix."""

from typing import Any, NamedTuple

from harness.core.builds import Column
from harness.history.comparison import failing_side, is_affected, is_refusal
from harness.history.rows import ReproRow
from harness.history.series import Series
from harness.history.table import Table
from harness.history.timeline import History
from harness.history.upgrade import ReproPair, Upgrade, latest_step_to
from harness.report.documents import repro_json
from harness.report.exports import lettered_error, timeline_json
from harness.report.labels import REFUSAL, cell_glyph, failure_wording
from harness.results.cell import Cell
from harness.util.text import plain

_ERROR_LENGTH = 500


class _CellState(NamedTuple):
    """How a cell looks. A row has few different ones, so each is written once."""

    kind: str
    glyph: str
    # A position in the row's `errors`.
    error: int | None
    note: str
    # The failure counts against that release: it is neither inconclusive nor a correct refusal.
    affected: bool = False


def index_json(table: Table, histories: list[History]) -> dict[str, Any]:
    columns = []
    for series in table.series:
        for column in series.columns:
            columns.append(_column_json(column, series))
    return {
        "columns": columns,
        "releases": [str(release) for release in table.releases],
        "rows": [_row_json(history) for history in histories],
        "steps": _steps_json(table),
    }


def _steps_json(table: Table) -> dict[str, Any]:
    """By release, what `diff` says of the move to it."""
    steps = {}
    for release in table.releases:
        if upgrade := latest_step_to(table, release):
            steps[str(release)] = _step_json(upgrade)
    return steps


def _step_json(upgrade: Upgrade) -> dict[str, Any]:
    return {
        "before": str(upgrade.before.version),
        "builds": upgrade.series.title,
        "broken": [_pair_json(pair) for pair in upgrade.broken],
        "fixed": [_pair_json(pair) for pair in upgrade.fixed],
        "changed": [_pair_json(pair) for pair in upgrade.changed],
        "unknown": [{"id": pair.repro.id, "error": plain(pair.reason)} for pair in upgrade.unknown],
    }


def _pair_json(pair: ReproPair) -> dict[str, Any]:
    return {"id": pair.repro.id, **lettered_error(pair.row, failing_side(pair.before, pair.after))}


def _column_json(column: Column, series: Series) -> dict[str, Any]:
    return {**column.model_dump(), "name": column.name, "version": str(column.version), "series": series.title}


def _row_json(history: History) -> dict[str, Any]:
    row = history.row
    states = [_state(row, cell) for cell in row.cells.values()]
    distinct_states = list(dict.fromkeys(states))
    return {
        **repro_json(row.repro),
        "title": plain(row.repro.metadata.title),
        "errors": _errors(history),
        "kinds": _failure_kinds(history),
        "unmeasured": history.unmeasured,
        "states": [state._asdict() for state in distinct_states],
        "cells": [distinct_states.index(state) for state in states],
        "timeline": timeline_json(history),
    }


def _errors(history: History) -> list[str]:
    row = history.row
    if not row.failures:
        return [str(failure) for failure in history.reported_failures]
    return [failure_wording(row, failure, _ERROR_LENGTH) for failure in row.failures.values()]


def _failure_kinds(history: History) -> list[str]:
    seen = {failure.kind for failure in history.row.failures.values()}
    reported = {failure.kind for failure in history.reported_failures}
    return sorted(seen | reported)


def _state(row: ReproRow, cell: Cell) -> _CellState:
    outcome = cell.outcome
    if outcome.kind == "not-run":
        return _CellState(outcome.kind, glyph="", error=None, note=plain(outcome.message))
    return _CellState(outcome.kind, cell_glyph(row, cell), row.failure_index(outcome), _note(cell), is_affected(cell))


def _note(cell: Cell) -> str:
    match cell.verdict:
        case "flaky":
            return f"flaky: {cell.rate}"
        case "surprise":
            return "not as expected"
        case "inconclusive":
            return "inconclusive"
    return REFUSAL if is_refusal(cell) else ""

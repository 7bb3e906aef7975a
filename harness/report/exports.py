"""results.json and results.csv. docs/report.md has their schema: add fields, and never rename or remove one."""

import csv
import io
import json
from functools import lru_cache
from typing import Any

from harness.core.signature import describe
from harness.history.table import Table
from harness.history.timeline import Change, History
from harness.report.documents import repro_json
from harness.results.cell import Cell
from harness.util.text import plain

_FIELDS = [
    *("repro", "env", "torch", "source", "platform", "python", "cuda", "gpu"),
    *("kind", "type", "message", "verdict", "occurrences", "runs", "workaround", "date"),
]


def exports(table: Table, histories: list[History]) -> dict[str, str]:
    records = [_record(cell) for row in table.rows for cell in row.cells.values()]
    repros = [repro_json(each.row.repro) | {"timeline": timeline_json(each)} for each in histories]
    document = json.dumps({"format": 1, "repros": repros, "results": records}, ensure_ascii=False)
    return {"results.json": document + "\n", "results.csv": _csv(records)}


def timeline_json(history: History) -> list[dict[str, Any]]:
    return [
        _change(change) | {"builds": history.label(strand) or None}
        for strand in history.strands
        for change in history.changes(strand)
    ]


def _change(change: Change) -> dict[str, Any]:
    before, after = change.before.column, change.after.column
    return {
        "change": change.kind,
        "before": str(before.version),
        "after": str(after.version),
        "untested": list(map(str, change.untested)),
        "python": [before.python, after.python] if change.may_be_python else None,
        "error": describe(change.failure, 300),
    }


def _record(cell: Cell) -> dict[str, Any]:
    column, outcome, workaround = cell.column, cell.outcome, cell.workaround_outcome
    values = (
        *(cell.subject.id, column.env, str(column.version), column.source, column.platform, column.python),
        *(column.cuda, column.gpu, outcome.kind, outcome.type or None, outcome.message, cell.verdict),
        *((0, 0) if outcome.kind == "not-run" else cell.rate),
        *(workaround and workaround.kind, cell.observation.date or None),
    )
    return dict(zip(_FIELDS, values, strict=True))


def _csv(records: list[dict[str, Any]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_FIELDS)
    writer.writerows(map(_inert, record.values()) for record in records)
    return text.getvalue()


@lru_cache(4096, typed=True)
def _inert(value: object) -> object:
    """Spreadsheets run a field that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    text = value if value.isprintable() else plain(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text

"""The static site: the files of static/, an index of the table, and a file of evidence for each failure.

Data comes as scripts, because a page opened from `file://` may load those and may not fetch JSON.
"""

import json
from pathlib import Path
from typing import Any

from harness.catalog.script import Script
from harness.core.builds import LOCAL, Column
from harness.core.outcome import Outcome
from harness.core.signature import describe
from harness.history.rows import Row
from harness.history.table import Table
from harness.history.timeline import History
from harness.report.documents import repro_json
from harness.report.exports import exports, timeline_json
from harness.results.cell import Cell
from harness.util.text import command_line, plain

_STATIC = Path(__file__).with_name("static")


def site_files(table: Table, histories: list[History]) -> dict[str, str]:
    files = {path.name: path.read_text("utf-8") for path in sorted(_STATIC.iterdir())}
    files["table.js"] = f"const TABLE = {_literal(_index(table, histories))};\n"
    setups = {
        name: setup.model_dump(exclude={"files"}) for each in table.results for name, setup in each.setups.items()
    }
    files["evidence/_setups.js"] = f"evidenceLoaded({_literal({'id': '_setups', 'setups': setups})});\n"
    for history in histories:
        files[f"evidence/{history.row.repro.id}.js"] = f"evidenceLoaded({_literal(_evidence(history))});\n"
    return files | exports(table, histories)


def _literal(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def _index(table: Table, histories: list[History]) -> dict[str, Any]:
    columns = [_column(column, series.title) for series in table.series for column in series.columns]
    return {"columns": columns, "releases": list(map(str, table.releases)), "rows": list(map(_row, histories))}


def _column(column: Column, series: str) -> dict[str, Any]:
    return column.model_dump() | {"name": column.name, "version": str(column.version), "series": series}


def _row(history: History) -> dict[str, Any]:
    """`cells` holds, for each column, a position in `states`."""
    row, metadata = history.row, history.row.repro.metadata
    assert metadata is not None
    states: dict[tuple[object, ...], int] = {}
    cells = [states.setdefault(_state(row, cell), len(states)) for cell in row.cells.values()]
    reported = [rule for rule in metadata.expect if not rule.ok] if history.unmeasured else []
    return repro_json(row.repro) | {
        "title": plain(metadata.title),
        "errors": [row.wording(outcome, 500) for outcome in row.failures.values()] or list(map(str, reported)),
        "kinds": sorted({outcome.kind for outcome in row.failures.values()} | {rule.kind for rule in reported}),
        "unmeasured": history.unmeasured,
        "states": [dict(zip(("kind", "glyph", "error", "note"), state, strict=True)) for state in states],
        "cells": cells,
        "timeline": timeline_json(history),
    }


def _state(row: Row, cell: Cell) -> tuple[object, ...]:
    outcome = cell.outcome
    if outcome.kind == "not-run":
        return outcome.kind, "", None, plain(outcome.message)
    note = "flaky: {} of {} runs".format(*cell.rate) if cell.verdict == "flaky" else ""
    note = note or {"surprise": "not as expected", "inconclusive": "inconclusive"}.get(cell.verdict, "")
    return outcome.kind, row.glyph(cell.column), row.number(outcome) if outcome.failed else None, note


def _evidence(history: History) -> dict[str, Any]:
    row, repro, metadata = history.row, history.row.repro, history.row.repro.metadata
    assert metadata is not None and isinstance(repro.program, Script)
    texts: dict[str, int] = {}
    cells = [
        {
            "text": texts.setdefault(_traceback(cell.outcome), len(texts)),
            "date": cell.observation.date,
            "setup": cell.observation.setup,
            "workaround": cell.workaround_outcome and describe(cell.workaround_outcome),
            "command": _command(cell),
        }
        for cell in row.cells.values()
    ]
    affected = [
        [history.label(strand), history.table.ranges(key for key, cell in strand.cells.items() if cell.outcome.failed)]
        for strand in history.strands
    ]
    return {
        "id": repro.id,
        **{key: plain(getattr(metadata, key)) for key in ("cause", "advice", "no_workaround")},
        "packages": metadata.packages,
        "env": metadata.env,
        "script": plain(repro.program.source),
        "workaround": repro.workaround and plain(repro.workaround.source),
        "verified": history.workaround,
        "affected": affected,
        "explanations": [each.document() for each in history.explanations],
        "texts": list(map(plain, texts)),
        "cells": cells,
    }


def _traceback(outcome: Outcome) -> str:
    if outcome.kind == "warns":
        return f"{outcome.type}: {outcome.message}"
    return outcome.traceback or (describe(outcome, 1000) if outcome.failed else "")


def _command(cell: Cell) -> str:
    column = cell.column
    where = ["--python", "python"] if column.source == LOCAL else ["--env", column.env]
    source = ["--source", column.source] if column.source in ("pytorch", "pypi", "conda-forge") else []
    return command_line(["torch-repro", "run", cell.subject.id, *where, *source, "--rerun"])

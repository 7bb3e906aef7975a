"""The site's evidence/: what the page loads when a failure or one of its cells is opened."""

from typing import Any

from harness.core.builds import LOCAL, NAMED_INDEX
from harness.core.outcome import Outcome
from harness.core.signature import describe
from harness.history.table import Table
from harness.history.timeline import History
from harness.report.exports import errors_json
from harness.results.cell import Cell
from harness.util.text import command_line, plain

_OUTPUT_LENGTH = 1000


def setups_json(table: Table) -> dict[str, Any]:
    """Many cells share a setup, so a cell holds only its name."""
    setups = {}
    for results in table.results:
        for name, setup in results.setups.items():
            setups[name] = setup.model_dump(exclude={"files"})
    return {"id": "_setups", "setups": setups}


def evidence_json(history: History) -> dict[str, Any]:
    repro = history.row.repro
    cells = history.row.cells.values()
    # Most cells repeat another's output, so each holds a position in this list.
    outputs = list(dict.fromkeys(_output(cell.outcome) for cell in cells))
    return {
        "id": repro.id,
        "cause": plain(repro.metadata.cause),
        "advice": plain(repro.metadata.advice),
        "no_workaround": plain(repro.metadata.no_workaround),
        "packages": repro.metadata.packages,
        "env": repro.metadata.env,
        "script": plain(repro.program.source),
        "workaround": plain(repro.workaround.source) if repro.workaround else None,
        "verified": history.workaround,
        "affected": errors_json(history),
        "explanations": [explanation.document() for explanation in history.explanations],
        "texts": [plain(output) for output in outputs],
        "cells": [_cell_json(cell, outputs) for cell in cells],
    }


def _cell_json(cell: Cell, outputs: list[str]) -> dict[str, Any]:
    workaround = cell.workaround_outcome
    return {
        "text": outputs.index(_output(cell.outcome)),
        "date": cell.observation.date,
        "setup": cell.observation.setup,
        "workaround": describe(workaround) if workaround else None,
        "command": _command_to_repeat(cell),
    }


def _output(outcome: Outcome) -> str:
    if outcome.kind == "warns":
        return f"{outcome.type}: {outcome.message}"
    if outcome.traceback:
        return outcome.traceback
    if outcome.failed:
        return describe(outcome, _OUTPUT_LENGTH)
    return ""


def _command_to_repeat(cell: Cell) -> str:
    column = cell.column
    words = ["torch-repro", "run", cell.subject.id]
    if column.source == LOCAL:
        words += ["--python", "python"]
    else:
        words += ["--env", column.env]
    if column.source not in (LOCAL, NAMED_INDEX):
        words += ["--source", column.source]
    return command_line([*words, "--rerun"])

"""The JSON that commands print. Fields are a promise: add to them, and never rename or remove one."""

from typing import Any

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.outcome import Outcome
from harness.results.cell import Cell


def repro_json(subject: Subject) -> dict[str, Any]:
    if not isinstance(subject, Repro):
        return {"id": subject.id, "title": None, "area": "", "nature": None, "sources": []}
    return {
        "id": subject.id,
        "title": subject.metadata.title,
        "area": subject.area,
        "nature": subject.metadata.nature,
        "sources": list(subject.metadata.sources),
    }


def outcome_json(outcome: Outcome) -> dict[str, Any]:
    return outcome.model_dump(mode="json", exclude={"times", "elsewhere"}) | {"type": outcome.type or None}


def cell_json(cell: Cell) -> dict[str, Any]:
    measured = cell.outcome.kind != "not-run"
    return {
        "repro": cell.subject.id,
        "env": cell.column.env,
        "verdict": cell.verdict,
        "outcome": outcome_json(cell.outcome),
        "expected": str(cell.expected) if measured and cell.expected else None,
        "workaround": cell.workaround_outcome and outcome_json(cell.workaround_outcome),
        "occurrences": cell.rate[0] if measured else 0,
        "runs": cell.rate[1] if measured else 0,
        "fresh": cell.observation.fresh,
        "reused": cell.reused,
        "column": cell.column.model_dump(mode="json"),
    }

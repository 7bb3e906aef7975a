"""compatibility.md: one row for each failure, for reading on GitHub. Its text is in templates/."""

from pathlib import Path

from harness.core.signature import describe
from harness.history.errors import ErrorHistory, error_histories
from harness.history.explained import count_explained
from harness.history.table import Table
from harness.history.timeline import Change, History
from harness.report.labels import error_letter
from harness.util.templates import render
from harness.util.text import count, markdown, markdown_cell_code

_TEMPLATE = Path(__file__).with_name("templates") / "compatibility.md.jinja"


def compatibility_page(table: Table, histories: list[History]) -> str:
    return render(
        _TEMPLATE,
        table=table,
        areas=_by_area(histories),
        explained=count_explained(histories),
        count=count,
        describe=describe,
        error_histories=error_histories,
        letter_prefix=_letter_prefix,
        fix_wording=_fix_wording,
        prose=_prose,
    )


def _by_area(histories: list[History]) -> dict[str, list[History]]:
    areas: dict[str, list[History]] = {}
    for history in histories:
        areas.setdefault(history.row.repro.area, []).append(history)
    return areas


def _letter_prefix(error: ErrorHistory) -> str:
    """Such as "B: ". Empty where the repro fails in only one way."""
    letter = error_letter(error.history.row, error.error)
    return f"{letter}: " if letter else ""


def _fix_wording(change: Change) -> str:
    """A step under "Fixed in". The word "by" marks one that follows a release which could not tell."""
    column = change.after.column
    release = str(column.version)
    if change.may_be_python:
        release += f" (with Python {column.python})"
    if change.kind == "fixed":
        return release if change.is_between_neighbours else f"by {release}"
    return f"fails again in {release}" if change.is_between_neighbours else f"fails again by {release}"


def _prose(text: str) -> str:
    """Authors may mark code with backticks. Everything else stays plain."""
    if text.count("`") % 2 == 1:
        return markdown(text)
    flat = " ".join(text.split())
    pieces = []
    for position, piece in enumerate(flat.split("`")):
        is_code = position % 2 == 1
        pieces.append(markdown_cell_code(piece) if is_code else _markdown_with_outer_spaces(piece))
    return "".join(pieces)


def _markdown_with_outer_spaces(text: str) -> str:
    # `markdown` strips the spaces at the ends, unless something stands beyond them.
    return markdown(f"x{text}x")[1:-1]

"""compatibility.md: one row for each failure, for reading on GitHub. Its text is in templates/."""

from pathlib import Path

from harness.core.signature import describe
from harness.history.comparison import FailureFamily
from harness.history.explained import count_explained
from harness.history.table import Table
from harness.history.timeline import Change, History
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
        family_prefix=_family_prefix,
        fix_wording=_fix_wording,
        prose=_prose,
    )


def _by_area(histories: list[History]) -> dict[str, list[History]]:
    areas: dict[str, list[History]] = {}
    for history in histories:
        areas.setdefault(history.row.repro.area, []).append(history)
    return areas


def _family_prefix(history: History, family: FailureFamily) -> str:
    """Such as "B: ". Empty where the repro fails in only one way."""
    if len(history.families) == 1:
        return ""
    letter = chr(ord("A") + history.families.index(family))
    return f"{letter}: "


def _fix_wording(change: Change) -> str:
    """A step under "Fixed in". The word "by" marks one that follows a release which was not run."""
    column = change.after.column
    release = str(column.version)
    if change.may_be_python:
        release += f" (with Python {column.python})"
    if change.kind == "fixed":
        return f"by {release}" if change.untested else release
    return f"fails again by {release}" if change.untested else f"fails again in {release}"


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

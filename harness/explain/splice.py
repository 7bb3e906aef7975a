"""Writes units of the origin's version of a file into the text of the destination's, leaving the rest as it is."""

import ast
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from harness.explain.installed_code import WHOLE_FILE
from harness.explain.outline import Outline, Unit
from harness.explain.statements import ImportNode, line_span, plain_names, without_members

_LAZY_ANNOTATIONS = "from __future__ import annotations"


def spliced(origin: Outline, destination: Outline, keys: set[str]) -> str:
    """The destination's source, with the units of those keys as the origin has them."""
    if WHOLE_FILE in keys:
        return origin.source
    text = _EditedText(destination.lines)
    # The origin's annotations may name what it imports only for typing.
    if _LAZY_ANNOTATIONS in origin.source:
        text.insert_after(_line_before_code(destination), [_LAZY_ANNOTATIONS])
    for key in sorted(keys & destination.units.keys()):
        _replace_unit(text, destination.units[key], origin)
    for key, unit in origin.units.items():
        if key in keys and key not in destination.units:
            position = _position_for(unit, origin, destination)
            text.insert_after(position.after_line, origin.lines_of(unit, position.indent))
    return text.result()


class _EditedText:
    """Collects edits by the original's line numbers, so that none shifts another."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._dropped: set[int] = set()
        self._inserted: defaultdict[int, list[str]] = defaultdict(list)

    def drop(self, numbers: Iterable[int]) -> None:
        self._dropped.update(numbers)

    def insert_after(self, number: int, lines: list[str]) -> None:
        """After line 0 is at the very top."""
        self._inserted[number] += lines

    def result(self) -> str:
        lines = list(self._inserted[0])
        for number, line in enumerate(self._lines, 1):
            if number not in self._dropped:
                lines.append(line)
            lines += self._inserted.get(number, [])
        return "\n".join(lines)


class _InsertionPoint(NamedTuple):
    after_line: int
    indent: int


def _replace_unit(text: _EditedText, old: Unit, origin: Outline) -> None:
    new = origin.units.get(old.key)
    last = old.statements[-1]
    new_last = new.statements[-1] if new else None
    if isinstance(last, ast.ClassDef) and isinstance(new_last, ast.ClassDef):
        _replace_heading(text, last, new_last)
        return
    for statement in old.statements:
        # An import may share its statement with others, so it is overridden and not taken out.
        if not isinstance(statement, ImportNode):
            text.drop(line_span(statement))
    lines = origin.lines_of(new, last.col_offset) if new else [" " * last.col_offset + "pass"]
    text.insert_after(line_span(last)[-1], lines)


def _replace_heading(text: _EditedText, old: ast.ClassDef, new: ast.ClassDef) -> None:
    """A class's members are units of their own."""
    old_heading = range(line_span(old).start, line_span(old.body[0]).start)
    if not old_heading:
        # The whole class is on one line.
        return
    *new_heading, _pass = ast.unparse(without_members(new)).split("\n")
    margin = " " * old.col_offset
    text.drop(old_heading)
    text.insert_after(old_heading.start, [margin + line for line in new_heading])


def _position_for(new: Unit, origin: Outline, destination: Outline) -> _InsertionPoint:
    """After the units that must come before it. Without any, at the start of its class or file."""
    predecessors = [unit.statements[0] for unit in _predecessors(new, origin, destination)]
    if predecessors:
        last = max(predecessors, key=lambda statement: statement.lineno)
        return _InsertionPoint(line_span(last)[-1], last.col_offset)
    owner = destination.units[new.owner].statements[-1] if new.owner else None
    if isinstance(owner, ast.ClassDef):
        first_member = owner.body[0]
        return _InsertionPoint(line_span(first_member).start - 1, first_member.col_offset)
    return _InsertionPoint(_end_of_future_imports(destination), 0)


def _predecessors(new: Unit, origin: Outline, destination: Outline) -> list[Unit]:
    """Among the destination's units: the one that it follows in the origin, and those that it needs as it loads."""
    earlier = []
    for sibling in origin.units.values():
        if sibling is new:
            break
        if sibling.owner == new.owner and sibling.key in destination.units:
            earlier.append(destination.units[sibling.key])
    needed_names = set() if new.is_function else plain_names(new.walk())
    needed = [unit for unit in earlier if unit.name in needed_names]
    return earlier[-1:] + needed


def _end_of_future_imports(outline: Outline) -> int:
    """No other statement may stand before those."""
    end = _line_before_code(outline)
    for unit in outline.units.values():
        for statement in unit.statements:
            if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
                end = max(end, line_span(statement)[-1])
    return end


def _line_before_code(outline: Outline) -> int:
    starts = [line_span(unit.statements[0]).start for unit in outline.units.values()]
    return min(starts, default=1) - 1

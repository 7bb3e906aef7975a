"""A Python file as units that can be moved one by one: functions, methods, imported names and other statements."""

import ast
import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from harness.explain.statements import (
    FunctionNode,
    ImportNode,
    bare_code,
    filled_name,
    has_no_effect,
    line_span,
    statement_name,
)
from harness.util.parsing import parse


@dataclass
class Unit:
    """All the statements of one scope that bind one name."""

    # The class that they stand in, such as `Outer.Inner`. Empty at the top level.
    owner: str
    name: str
    statements: list[ast.stmt] = field(default_factory=list)

    @property
    def key(self) -> str:
        """Its name within its file."""
        return _qualified(self.owner, self.name)

    @property
    def is_function(self) -> bool:
        return isinstance(self.statements[-1], FunctionNode)

    @property
    def is_import(self) -> bool:
        return all(isinstance(statement, ImportNode) for statement in self.statements)

    @property
    def is_class(self) -> bool:
        return isinstance(self.statements[-1], ast.ClassDef)

    @property
    def is_call(self) -> bool:
        """A statement that is only there for its effect."""
        return all(isinstance(statement, ast.Expr) for statement in self.statements)

    @cached_property
    def bare_code(self) -> str:
        """What is compared between two builds."""
        return "\n".join(bare_code(statement) for statement in self.statements)

    def walk(self) -> Iterator[ast.AST]:
        for statement in self.statements:
            yield from ast.walk(statement)


class Outline:
    """The units of one file. There are none if the file is missing, or if this Python cannot parse it."""

    def __init__(self, path: Path) -> None:
        self.exists = path.is_file()
        self.source = path.read_text("utf-8", "replace") if self.exists else ""
        self.lines = self.source.split("\n")

    @cached_property
    def units(self) -> dict[str, Unit]:
        """By key, in the order of the file."""
        units: dict[str, Unit] = {}
        _collect_units(parse(self.source).body, "", units)
        return units

    @cached_property
    def fillers(self) -> dict[str, list[str]]:
        """By name, the keys of the top-level statements that change what it holds, such as `table[key] = value`."""
        fillers: dict[str, list[str]] = {}
        for unit in self.units.values():
            if unit.owner or unit.name.isidentifier():
                continue
            for name in _names_filled_by(unit):
                fillers.setdefault(name, []).append(unit.key)
        return fillers

    def unit_at(self, line: int) -> Unit | None:
        """The innermost one. A class comes before its members, so the search runs backwards."""
        for unit in reversed(self.units.values()):
            for statement in unit.statements:
                if line in line_span(statement):
                    return unit
        return None

    def lines_of(self, unit: Unit, indent: int = 0) -> list[str]:
        """As it was written, but for its indentation."""
        margin = " " * indent
        lines = []
        for statement in unit.statements:
            if isinstance(statement, ImportNode):
                lines.append(margin + ast.unparse(statement))
                continue
            for number in line_span(statement):
                lines.append(_with_margin(self.lines[number - 1], statement.col_offset, margin))
        return lines


def _collect_units(body: list[ast.stmt], owner: str, units: dict[str, Unit]) -> None:
    for statement in body:
        for name, part in _named_parts(statement):
            unit = units.setdefault(_qualified(owner, name), Unit(owner, name))
            unit.statements.append(part)
        if isinstance(statement, ast.ClassDef):
            _collect_units(statement.body, _qualified(owner, statement.name), units)


def _named_parts(statement: ast.stmt) -> Iterator[tuple[str, ast.stmt]]:
    """An import is cut into one statement for each name, so that each can be moved alone."""
    if isinstance(statement, ImportNode):
        for alias in statement.names:
            single = copy.copy(statement)
            single.names = [alias]
            name = ast.unparse(single) if alias.name == "*" else alias.name
            yield alias.asname or name, single
    elif not has_no_effect(statement):
        yield statement_name(statement), statement


def _qualified(owner: str, name: str) -> str:
    return f"{owner}.{name}" if owner else name


def _names_filled_by(unit: Unit) -> set[str]:
    names = set()
    for node in unit.walk():
        if name := filled_name(node):
            names.add(name)
    return names


def _with_margin(line: str, old_indent: int, margin: str) -> str:
    """A line that starts further left, as one inside a long string can, stays as it is."""
    has_old_margin = old_indent == 0 or line[:old_indent].isspace()
    if line and has_old_margin:
        return margin + line[old_indent:]
    return line

"""What differs between two builds on a script's path, the likeliest causes first."""

import ast
import difflib
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from harness.catalog.script import Script
from harness.catalog.syntax import imported_by
from harness.core.outcome import Outcome
from harness.explain.outline import WHOLE_FILE
from harness.explain.trees import Place, Tree, dotted_names

_FRAME = re.compile(r'File "([^"]+)", line (\d+)')
_DIFF_LINES = 40


@dataclass(frozen=True)
class Sources:
    """A build's files, with the units that ran and what came of it."""

    tree: Tree
    ran: tuple[Place, ...]
    outcome: Outcome

    @classmethod
    def traced(cls, tree: Tree, notes: Iterable[str], outcome: Outcome) -> "Sources":
        starts = ((tree.relative(path), int(line)) for line, _, path in (each.partition(" ") for each in notes))
        return cls(tree, tuple(dict.fromkeys(_places(tree, starts))), outcome)

    @property
    def on_stack(self) -> list[Place]:
        """Outermost first."""
        return list(_places(self.tree, ((file, int(line)) for file, line in _FRAME.findall(self.outcome.traceback))))


def changed(script: Script, first: Sources, second: Sources) -> list[Place]:
    trees = (first.tree, second.tree)
    nearby = dict.fromkeys(place for side in (first, second) for place in _near_the_path(script, side))
    found = [place for place in nearby if _differs(place, *trees)]
    words = _words(" ".join([script.source, first.outcome.message, second.outcome.message]))
    stack = {place: depth for side in (first, second) for depth, place in enumerate(side.on_stack, 1)}
    ran = {*first.ran, *second.ran}

    def suspicion(place: Place) -> float:
        edited = [line for line in diff(place, *trees, limit=None).split("\n") if line[:1] in "+-"]
        shared = len(words & _words(" ".join([place.name, *edited]))) / math.sqrt(1 + len(edited))
        return shared + (place in ran) + (2 + stack[place] / 10 if place in stack else 0)

    return sorted(found, key=lambda place: (-suspicion(place), place))


def diff(place: Place, old: Tree, new: Tree, limit: int | None = _DIFF_LINES) -> str:
    """Of the code alone, as it was compared."""
    if place.name == WHOLE_FILE and old.has(place) != new.has(place):
        return f"{'+' if new.has(place) else '-'} the whole file"
    lines = list(difflib.unified_diff(_essence(place, old), _essence(place, new), n=2, lineterm=""))[2:]
    shown = ["..." if line.startswith("@@") else line for line in lines][1:]
    if limit and len(shown) > limit:
        shown[limit:] = [f"... and {len(shown) - limit} more lines"]
    return "\n".join(shown)


def _essence(place: Place, tree: Tree) -> list[str]:
    units = tree.outline(place.file).units.values()
    chosen = (unit for unit in units if place.name in (WHOLE_FILE, unit.key))
    return [line for unit in chosen for line in unit.essence.split("\n")]


def _places(tree: Tree, starts: Iterable[tuple[str | None, int]]) -> Iterator[Place]:
    for file, line in starts:
        if file and tree.relative(str(tree.root / file)) and (unit := tree.outline(file).at(line)):
            yield Place(file, unit.key)


def _near_the_path(script: Script, side: Sources) -> Iterator[Place]:
    """What ran; the constants, tables and classes that it uses; and what the script names, which one side may lack."""
    tree = side.tree
    for place in (*side.ran, *side.on_stack):
        yield place
        for used in (*tree.references(place), *_class_around(tree, place)):
            unit = tree.unit(used)
            if unit and not unit.is_function and not (unit.is_import and used.file != place.file):
                yield used
                yield from tree.statements_filling(used)
    for dotted in _named_by(list(ast.walk(script.tree))):
        yield from tree.resolve(dotted)


def _class_around(tree: Tree, place: Place) -> Iterator[Place]:
    if owner := place.name.rpartition(".")[0]:
        units = tree.outline(place.file).units.values()
        yield from (Place(place.file, unit.key) for unit in units if owner in (unit.owner, unit.key))


def _named_by(nodes: Sequence[ast.AST]) -> Iterator[str]:
    aliases = {"torch": "torch", "torchvision": "torchvision"}
    for node in nodes:
        yield from imported_by(node)
        if isinstance(node, ast.Import | ast.ImportFrom):
            aliases |= {
                each.asname or each.name: name for each, name in zip(node.names, imported_by(node), strict=False)
            }
    for first, dot, rest in (each.partition(".") for each in sorted(dotted_names(list(nodes)))):
        if first in aliases:
            yield aliases[first] + dot + rest


def _differs(place: Place, first: Tree, second: Tree) -> bool:
    if place.name == WHOLE_FILE:
        return first.has(place) != second.has(place)
    if first.outline(place.file).source == second.outline(place.file).source:
        return False
    one, other = first.unit(place), second.unit(place)
    if one and other and first.outline(place.file).text(one) == second.outline(place.file).text(other):
        return False
    return (one and one.essence) != (other and other.essence)


def _words(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z_]\w{3,}", text)) - {"torch", "import", "self", "None", "True", "False", "return"}

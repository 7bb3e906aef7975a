"""MachineLock a choice of changes into a plan for inside/instrumentation.py, which moves them from the donor into the host."""

import ast
import copy
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from typing import Any

from harness.explain.changes import Sources
from harness.explain.outline import FUNCTIONS, WHOLE_FILE, Unit, span
from harness.explain.splice import spliced
from harness.explain.trees import Place

_MOST_HELPERS = 150


class Transplant:
    def __init__(self, host: Sources, donor: Sources) -> None:
        self._host, self._donor = host.tree, donor.tree
        self._needs = cache(self._direct_needs)
        self._new_members: dict[str, list[Place]] = {}
        for place in (each for each in donor.ran if not host.tree.has(each)):
            self._new_members.setdefault(place.name.rpartition(".")[2], []).append(self._outermost_new(place))

    def movable(self, changes: Sequence[Place]) -> list[Place]:
        """A method may be taken away, which uncovers its base's. Anything else that only the host has does no harm."""
        kept = (each for each in changes if self._donor.has(each) or self._is_removable(each))
        return [each for each in dict.fromkeys(map(self._outermost_new, kept)) if not self._strands_native_code(each)]

    def with_helpers(self, chosen: Sequence[Place], without: Collection[Place] = ()) -> list[Place]:
        """And whatever they use that only the donor has, each after what it needs."""
        found: dict[Place, None] = {}
        seen = set(without)

        def visit(place: Place) -> None:
            if place not in seen and len(seen) < len(chosen) + _MOST_HELPERS:
                seen.add(place)
                for need in self._needs(place):
                    visit(need)
                found[place] = None

        for place in chosen:
            visit(place)
        return list(found | dict.fromkeys(chosen))

    def exact(self, places: Sequence[Place]) -> dict[str, Any]:
        return {"files": self._overlay(places)}

    def quick(self, places: Sequence[Place]) -> dict[str, Any]:
        whole = self._overlay([each for each in places if each.name == WHOLE_FILE])
        edits = (self._edit(each) for each in places if each.module not in whole)
        return {"files": whole, "edits": list(filter(None, edits))}

    def _strands_native_code(self, place: Place) -> bool:
        """Whether it stops setting an attribute that the host's native code names and the donor's does not.

        That is half of a change to both. Moved alone it can flip an outcome, by a route that neither release takes.
        """
        dropped = self._host.attributes_set(place) - self._donor.attributes_set(place)
        return any(self._host.is_named_natively(name) and not self._donor.is_named_natively(name) for name in dropped)

    def _is_removable(self, place: Place) -> bool:
        unit = self._host.unit(place)
        return bool(unit and unit.owner and not unit.is_class and self._donor.has(Place(place.file, unit.owner)))

    def _outermost_new(self, place: Place) -> Place:
        """A method cannot arrive without its class, nor a class without its file."""
        if not self._host.outline(place.file).exists:
            return Place(place.file, WHOLE_FILE)
        while (unit := self._donor.unit(place)) and unit.owner:
            holder = self._host.unit(Place(place.file, unit.owner))
            if holder and holder.is_class:
                break
            place = Place(place.file, unit.owner)
        return place

    def _direct_needs(self, place: Place) -> list[Place]:
        unit = self._donor.unit(place)
        if self._is_heading(place) and unit:
            names = {
                node.id
                for each in unit.nodes
                for part in _heading_parts(each)
                for node in ast.walk(part)
                if isinstance(node, ast.Name)
            }
            used = {Place(place.file, name) for name in names}
        else:
            attributes = {node.attr for node in unit.walk() if isinstance(node, ast.Attribute)} if unit else set()
            used = {
                *self._donor.references(place),
                *(each for name in attributes for each in self._new_members.get(name, ())),
            }
        return sorted(
            {self._outermost_new(each) for each in used if self._donor.has(each) and not self._host.has(each)}
        )

    def _is_heading(self, place: Place) -> bool:
        """For a class on both sides, only its bases and decorators move. Its members are units of their own."""
        old, new = self._host.unit(place), self._donor.unit(place)
        return bool(old and new and old.is_class and new.is_class)

    def _edit(self, place: Place) -> dict[str, Any] | None:
        old, new = self._host.unit(place), self._donor.unit(place)
        unit = new or old
        if not unit or self._is_heading(place):
            return None
        nodes, line = new.nodes if new else [], None
        if old and new and (bare := _undecorated(old, new)):
            nodes, line = [bare], span(old.nodes[0])[0]
        source = "".join(f"{ast.unparse(node)}\n" for node in nodes)
        return {"module": place.module, "owner": unit.owner, "name": unit.name, "source": source, "line": line}

    def _overlay(self, places: Sequence[Place]) -> dict[str, tuple[str, str]]:
        """By module, its path in the host and its new source."""
        by_file: dict[Place, set[str]] = {}
        for place in places:
            by_file.setdefault(Place(place.file, WHOLE_FILE), set()).add(place.name)
        host, donor = self._host, self._donor
        return {
            whole.module: (
                str(host.root / whole.file),
                spliced(host.outline(whole.file), donor.outline(whole.file), keys),
            )
            for whole, keys in by_file.items()
        }


def _undecorated(old: Unit, new: Unit) -> ast.stmt | None:
    """The new function without its decorators, if they are the old one's and so need not run again."""
    (first, *more), (second, *others) = old.nodes, new.nodes
    if more or others or not (isinstance(first, FUNCTIONS) and isinstance(second, FUNCTIONS)):
        return None
    if list(map(ast.dump, first.decorator_list)) != list(map(ast.dump, second.decorator_list)):
        return None
    bare = copy.copy(second)
    bare.decorator_list = []
    return bare


def _heading_parts(node: ast.stmt) -> Iterator[ast.AST]:
    if isinstance(node, ast.ClassDef):
        yield from (*node.bases, *node.keywords, *node.decorator_list)

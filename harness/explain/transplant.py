"""What can be moved from one build into the other, and what has to go along."""

import ast
from collections.abc import Collection, Sequence
from functools import cache

from harness.explain.installed_code import WHOLE_FILE, UnitId
from harness.explain.outline import Unit
from harness.explain.statements import assigns_alias, assigns_empty_table, plain_names
from harness.explain.tracing import TracedBuild

_MOST_HELPERS = 150


class Transplant:
    """One direction of moving code. It succeeds if the destination then gives the origin's outcome."""

    def __init__(self, origin: TracedBuild, destination: TracedBuild) -> None:
        self.origin = origin
        self.destination = destination
        self._helpers_of = cache(self._find_helpers)
        # The type of `x` in `x.name` is not known, so whatever ran under that name and is new may be meant.
        self._new_by_short_name: dict[str, list[UnitId]] = {}
        for unit_id in origin.ran:
            if not destination.code.has(unit_id):
                self._new_by_short_name.setdefault(unit_id.short_name, []).append(unit_id)

    def __str__(self) -> str:
        return f"from {self.origin.version} into {self.destination.version}"

    def movable(self, changes: Sequence[UnitId]) -> list[UnitId]:
        """A call may be taken away, and a member, which uncovers its base's. Other leftover code does no harm."""
        units = []
        for unit_id in changes:
            if self.origin.code.has(unit_id) or self._is_removed_member(unit_id) or self._is_removed_call(unit_id):
                units.append(self._outermost_new(unit_id))
        return [unit_id for unit_id in dict.fromkeys(units) if not self._could_flip_by_accident(unit_id)]

    def with_helpers(self, chosen: Sequence[UnitId], without: Collection[UnitId] = ()) -> list[UnitId]:
        """The chosen units and whatever they use that only the origin has, each after what it needs."""
        ordered: list[UnitId] = []
        seen = set(without)
        most_seen = len(chosen) + _MOST_HELPERS

        def add(unit_id: UnitId) -> None:
            if unit_id in seen or len(seen) >= most_seen:
                return
            seen.add(unit_id)
            for helper in self._helpers_of(unit_id):
                add(helper)
            ordered.append(unit_id)

        for unit_id in chosen:
            add(unit_id)
        # The limit is on helpers, so the chosen units that it cut off move too.
        return list(dict.fromkeys([*ordered, *chosen]))

    def moves_only_heading(self, unit_id: UnitId) -> bool:
        """Of a class on both sides, only the bases and decorators move. Its members are units of their own."""
        return self.origin.code.has_class(unit_id) and self.destination.code.has_class(unit_id)

    def _could_flip_by_accident(self, unit_id: UnitId) -> bool:
        """Moved alone, half of a change can flip an outcome by a route that neither release takes."""
        return self._is_half_of_native_change(unit_id) or self._empties_table(unit_id)

    def _empties_table(self, unit_id: UnitId) -> bool:
        """The destination fills that table under another name, so the origin's new one would stay empty."""
        new = self.origin.code.unit(unit_id)
        old = self.destination.code.unit(unit_id)
        if new is None or old is None:
            return False
        return assigns_empty_table(new.statements[-1]) and assigns_alias(old.statements[-1])

    def _is_half_of_native_change(self, unit_id: UnitId) -> bool:
        """Whether it stops setting an attribute that the destination's native code names and the origin's does not."""
        origin = self.origin.code
        destination = self.destination.code
        no_longer_set = destination.attributes_set_by(unit_id) - origin.attributes_set_by(unit_id)
        for attribute in no_longer_set:
            if destination.is_named_natively(attribute) and not origin.is_named_natively(attribute):
                return True
        return False

    def _is_removed_member(self, unit_id: UnitId) -> bool:
        unit = self.destination.code.unit(unit_id)
        if unit is None or not unit.owner or unit.is_class:
            return False
        return self.origin.code.has(unit_id.in_same_file(unit.owner))

    def _is_removed_call(self, unit_id: UnitId) -> bool:
        unit = self.destination.code.unit(unit_id)
        return unit is not None and unit.is_call and not unit.owner and self.origin.code.has_file(unit_id.file)

    def _outermost_new(self, unit_id: UnitId) -> UnitId:
        """A method cannot arrive without its class, nor a class without its file."""
        if not self.destination.code.has_file(unit_id.file):
            return unit_id.in_same_file(WHOLE_FILE)
        unit = self.origin.code.unit(unit_id)
        if unit is None or not unit.owner:
            return unit_id
        owner_id = unit_id.in_same_file(unit.owner)
        if self.destination.code.has_class(owner_id):
            return unit_id
        return self._outermost_new(owner_id)

    def _find_helpers(self, unit_id: UnitId) -> list[UnitId]:
        helpers = set()
        for used in self._used_by(unit_id):
            if self.origin.code.has(used) and not self.destination.code.has(used):
                helpers.add(self._outermost_new(used))
        return sorted(helpers)

    def _used_by(self, unit_id: UnitId) -> set[UnitId]:
        unit = self.origin.code.unit(unit_id)
        if unit and self.moves_only_heading(unit_id):
            return {unit_id.in_same_file(name) for name in _names_in_heading(unit)}
        used = set(self.origin.code.references(unit_id))
        if unit:
            for attribute in _attribute_names(unit):
                used.update(self._new_by_short_name.get(attribute, ()))
        return used


def _attribute_names(unit: Unit) -> set[str]:
    return {node.attr for node in unit.walk() if isinstance(node, ast.Attribute)}


def _names_in_heading(unit: Unit) -> set[str]:
    names = set()
    for statement in unit.statements:
        if isinstance(statement, ast.ClassDef):
            for part in (*statement.bases, *statement.keywords, *statement.decorator_list):
                names |= plain_names(ast.walk(part))
    return names

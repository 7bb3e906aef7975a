"""The two ways to move units, and the plan that each gives to the script's process."""

import ast
import copy
from collections.abc import Sequence
from enum import Enum

from harness.explain.installed_code import WHOLE_FILE, UnitId, group_by_file
from harness.explain.outline import Unit
from harness.explain.plans import ModuleEdit, MoveCode, PatchedFile
from harness.explain.splice import spliced
from harness.explain.statements import FunctionNode, line_span
from harness.explain.transplant import Transplant


class MoveMethod(Enum):
    # Edits the modules that a fork has loaded. Inexact, so only good for searching.
    QUICK = "quick"
    # Imports patched sources in a fresh process. Only this proves anything.
    EXACT = "exact"


def plan_move(transplant: Transplant, unit_ids: Sequence[UnitId], method: MoveMethod) -> MoveCode:
    if method is MoveMethod.EXACT:
        return MoveCode(_patched_files(transplant, unit_ids))
    whole_files = _patched_files(transplant, [unit_id for unit_id in unit_ids if unit_id.is_whole_file])
    edits = []
    for unit_id in unit_ids:
        if unit_id.module in whole_files:
            continue
        if edit := _module_edit(transplant, unit_id):
            edits.append(edit)
    return MoveCode(whole_files, edits)


def _patched_files(transplant: Transplant, unit_ids: Sequence[UnitId]) -> dict[str, PatchedFile]:
    origin = transplant.origin.code
    destination = transplant.destination.code
    by_module = {}
    for file, in_file in group_by_file(unit_ids).items():
        keys = {unit_id.key for unit_id in in_file}
        source = spliced(origin.outline(file), destination.outline(file), keys)
        module = UnitId(file, WHOLE_FILE).module
        by_module[module] = PatchedFile(str(destination.root / file), source)
    return by_module


def _module_edit(transplant: Transplant, unit_id: UnitId) -> ModuleEdit | None:
    """None for a class's heading and for undoing a call, which are left to exact moves."""
    if transplant.moves_only_heading(unit_id):
        return None
    module = unit_id.module
    old = transplant.destination.code.unit(unit_id)
    new = transplant.origin.code.unit(unit_id)
    if new is None:
        return ModuleEdit(module, old.owner, old.name, source="") if old and not old.is_call else None
    if old and (function := _without_shared_decorators(old, new)):
        first_line = line_span(old.statements[0]).start
        return ModuleEdit(module, new.owner, new.name, _source_of([function]), first_line)
    return ModuleEdit(module, new.owner, new.name, _source_of(new.statements))


def _without_shared_decorators(old: Unit, new: Unit) -> ast.stmt | None:
    """The new function without its decorators, if they are the old one's and so need not run again."""
    old_function = _single_function(old)
    new_function = _single_function(new)
    if old_function is None or new_function is None:
        return None
    if _decorator_dumps(old_function) != _decorator_dumps(new_function):
        return None
    undecorated = copy.copy(new_function)
    undecorated.decorator_list = []
    return undecorated


def _single_function(unit: Unit) -> FunctionNode | None:
    first = unit.statements[0]
    if len(unit.statements) == 1 and isinstance(first, FunctionNode):
        return first
    return None


def _decorator_dumps(function: FunctionNode) -> list[str]:
    return [ast.dump(decorator) for decorator in function.decorator_list]


def _source_of(statements: list[ast.stmt]) -> str:
    return "".join(f"{ast.unparse(statement)}\n" for statement in statements)

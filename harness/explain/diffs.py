"""Whether and how a unit differs between two builds. Only its bare code counts."""

import difflib

from harness.explain.installed_code import InstalledCode, UnitId

_CONTEXT_LINES = 2
# The two file names, and the first hunk's position.
_HEADER_LINES = 3


def differs(unit_id: UnitId, first: InstalledCode, second: InstalledCode) -> bool:
    """A whole file differs only if one build lacks it. Texts are compared first, because bare code is slow to make."""
    if unit_id.is_whole_file:
        return first.has(unit_id) != second.has(unit_id)
    if first.outline(unit_id.file).source == second.outline(unit_id.file).source:
        return False
    if _written_lines(unit_id, first) == _written_lines(unit_id, second):
        return False
    return _bare_lines(unit_id, first) != _bare_lines(unit_id, second)


def diff_lines(unit_id: UnitId, old: InstalledCode, new: InstalledCode) -> list[str]:
    if unit_id.is_whole_file and old.has(unit_id) != new.has(unit_id):
        sign = "+" if new.has(unit_id) else "-"
        return [f"{sign} the whole file"]
    old_lines = _bare_lines(unit_id, old)
    new_lines = _bare_lines(unit_id, new)
    unified = list(difflib.unified_diff(old_lines, new_lines, n=_CONTEXT_LINES, lineterm=""))
    # A hunk's position is one in the bare code, which is in no file.
    return ["..." if line.startswith("@@") else line for line in unified[_HEADER_LINES:]]


def _written_lines(unit_id: UnitId, code: InstalledCode) -> list[str]:
    unit = code.unit(unit_id)
    return code.outline(unit_id.file).lines_of(unit) if unit else []


def _bare_lines(unit_id: UnitId, code: InstalledCode) -> list[str]:
    lines = []
    for unit in code.units(unit_id):
        lines += unit.bare_code.split("\n")
    return lines

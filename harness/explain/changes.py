"""What differs between two builds on a script's path, the likeliest causes first."""

import ast
import math
import re
from collections.abc import Iterator

from harness.catalog.script import Script
from harness.catalog.syntax import imported_by
from harness.core.torch_facts import TORCH_PACKAGES
from harness.explain.diffs import diff_lines, differs
from harness.explain.installed_code import InstalledCode, UnitId
from harness.explain.statements import ImportNode, dotted_names
from harness.explain.tracing import TracedBuild, trace_setters

_WORD = re.compile(r"[A-Za-z_]\w{3,}")
_COMMON_WORDS = frozenset(["torch", "import", "self", "None", "True", "False", "return"])


def find_changes(script: Script, good: TracedBuild, bad: TracedBuild) -> list[UnitId]:
    nearby: set[UnitId] = set()
    for build in (good, bad):
        nearby.update(_near_the_path(script, build))
    changes = [unit_id for unit_id in nearby if differs(unit_id, good.code, bad.code)]
    likelihood = _Likelihood(script, good, bad)
    return sorted(changes, key=lambda unit_id: (-likelihood.of(unit_id), unit_id))


def find_changed_setters(good: TracedBuild, bad: TracedBuild) -> list[UnitId] | None:
    """The changes in code that sets a native default during an import. None if that code could not be watched."""
    nearby: set[UnitId] = set()
    for build in (good, bad):
        setters = trace_setters(build)
        if setters is None:
            return None
        for unit_id in setters:
            nearby.update([unit_id, *_data_used_by(unit_id, build.code)])
    return sorted(unit_id for unit_id in nearby if differs(unit_id, good.code, bad.code))


class _Likelihood:
    """Guesses how likely a change is to be the cause. That only decides what is tried first."""

    def __init__(self, script: Script, good: TracedBuild, bad: TracedBuild) -> None:
        self._good = good
        self._bad = bad
        self._failure_words = _words_in([script.source, good.outcome.message, bad.outcome.message])
        self._ran = {*good.ran, *bad.ran}
        self._stack_depths: dict[UnitId, int] = {}
        for build in (good, bad):
            for depth, unit_id in enumerate(build.on_stack, 1):
                self._stack_depths[unit_id] = depth

    def of(self, unit_id: UnitId) -> float:
        score = self._shared_words_score(unit_id)
        if unit_id in self._ran:
            score += 1
        if unit_id in self._stack_depths:
            score += 2 + self._stack_depths[unit_id] / 10
        return score

    def _shared_words_score(self, unit_id: UnitId) -> float:
        """A long diff shares words with anything, so its words count for less."""
        lines = diff_lines(unit_id, self._good.code, self._bad.code)
        edited = [line for line in lines if line.startswith(("+", "-"))]
        shared = self._failure_words & _words_in([unit_id.key, *edited])
        return len(shared) / math.sqrt(1 + len(edited))


def _words_in(texts: list[str]) -> set[str]:
    return set(_WORD.findall(" ".join(texts))) - _COMMON_WORDS


def _near_the_path(script: Script, build: TracedBuild) -> Iterator[UnitId]:
    """What ran; the constants, tables and classes that it uses; and what the script names, which one side may lack."""
    for unit_id in (*build.ran, *build.on_stack):
        yield unit_id
        yield from _data_used_by(unit_id, build.code)
    for dotted in _names_used_by(script):
        yield from build.code.resolve(dotted)


def _data_used_by(unit_id: UnitId, code: InstalledCode) -> Iterator[UnitId]:
    """No functions, because the trace already has those that ran."""
    for used_id in (*code.references(unit_id), *_class_and_members(unit_id, code)):
        used = code.unit(used_id)
        if used is None or used.is_function:
            continue
        if used.is_import and used_id.file != unit_id.file:
            continue
        yield used_id
        yield from code.statements_filling(used_id)


def _class_and_members(method_id: UnitId, code: InstalledCode) -> Iterator[UnitId]:
    owner = method_id.key.rpartition(".")[0]
    if not owner:
        return
    for unit in code.outline(method_id.file).units.values():
        if owner in (unit.owner, unit.key):
            yield method_id.in_same_file(unit.key)


def _names_used_by(script: Script) -> Iterator[str]:
    """In full: `torch.nn.functional.relu` for `F.relu`."""
    nodes = list(ast.walk(script.tree))
    for node in nodes:
        yield from imported_by(node)
    full_names = _full_names_of_imports(nodes)
    for dotted in dotted_names(nodes):
        name, *attributes = dotted.split(".")
        if name in full_names:
            yield ".".join([full_names[name], *attributes])


def _full_names_of_imports(nodes: list[ast.AST]) -> dict[str, str]:
    full_names: dict[str, str] = {package: package for package in TORCH_PACKAGES}
    for node in nodes:
        if isinstance(node, ImportNode):
            # A relative import has no full names.
            for alias, full_name in zip(node.names, imported_by(node), strict=False):
                full_names[alias.asname or alias.name] = full_name
    return full_names

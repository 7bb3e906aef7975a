"""Decides from a script's source whether it can run in a fork, and what else is worth importing ahead for it."""

import ast
import sys
from itertools import takewhile

from harness.catalog.script import Script
from harness.catalog.syntax import imported_by
from harness.core.torch_facts import NAMES_THAT_IMPORT_DYNAMO

# With these a script can change what a later import sees.
_AFFECTS_IMPORTS = {"environ", "putenv", "simplefilter", "filterwarnings", "catch_warnings"}
_HARMLESS = {*sys.stdlib_module_names, "numpy"}


def preload_for(script: Script) -> str | None:
    """The module to have ready, or None if the script could act before torch is imported."""
    tree = script.tree
    leading = [name for node in takewhile(_is_inert, tree.body) for name in imported_by(node)]
    packages = [name.partition(".")[0] for name in leading]
    first = next((package for package in packages if package not in _HARMLESS), None)
    if first not in ("torch", "torchvision") or script.has_local_modules:
        return None
    if "torchvision" in packages:
        return "torchvision"
    words = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    words.update(part for node in ast.walk(tree) for name in imported_by(node) for part in name.split("."))
    return "torch._dynamo" if words & NAMES_THAT_IMPORT_DYNAMO and not words & _AFFECTS_IMPORTS else "torch"


def _is_inert(node: ast.stmt) -> bool:
    is_docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    return is_docstring or isinstance(node, ast.Import | ast.ImportFrom)

"""Reads Python source as a syntax tree, without running it."""

import ast
import warnings

_FILE_NAME = "<torch-repro script>"
# A script's invalid escapes are for its own interpreter to warn about.
warnings.filterwarnings("ignore", module=_FILE_NAME)


def parse(source: str | bytes) -> ast.Module:
    """An empty tree if this Python cannot parse it: the one in the environment has the last word."""
    try:
        return ast.parse(source, _FILE_NAME)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ast.Module([], [])


def imported_by(node: ast.AST) -> list[str]:
    """The dotted names that an import statement may load."""
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom) and node.module and not node.level:
        return [f"{node.module}.{alias.name}" for alias in node.names]
    return []


def statement_lines(tree: ast.Module, line: int) -> range:
    """The lines of the innermost statement on that line. Of a block, only those of its header."""
    spans = []
    for node in ast.walk(tree):
        if isinstance(node, ast.stmt) and node.lineno <= line <= _header_end(node):
            spans.append((node.lineno, _header_end(node)))
    first, last = max(spans, default=(line, line))
    return range(first, last + 1)


def outermost_loop(tree: ast.Module, line: int) -> int | None:
    """The first line of the outermost loop around that line."""
    starts = []
    for node in ast.walk(tree):
        if isinstance(node, ast.While | ast.For) and node.lineno <= line <= (node.end_lineno or 0):
            starts.append(node.lineno)
    return min(starts, default=None)


def as_plain_data(node: object) -> object:
    """A tree as lists, dicts and strings that are the same on every Python.

    Published results carry a digest of this, so any change here makes all of them stale.
    """
    if isinstance(node, list):
        return [as_plain_data(item) for item in node]
    if isinstance(node, ast.Constant):
        return ["Constant", ascii(node.value)]
    if not isinstance(node, ast.AST):
        return ascii(node)
    fields = {}
    for name in node._fields:
        value = getattr(node, name, None)
        # Newer Pythons add fields, which are empty in code that older ones can parse.
        if value or value == 0:
            fields[name] = as_plain_data(value)
    return [type(node).__name__, fields]


def _header_end(statement: ast.stmt) -> int:
    body: list[ast.stmt] = getattr(statement, "body", [])
    if body:
        return max(statement.lineno, body[0].lineno - 1)
    return statement.end_lineno or statement.lineno

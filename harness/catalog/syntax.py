"""What can be told of a script from its syntax tree, without running it."""

import ast
import json

# Finished JSON, or a part of the tree that is still to be written.
_Piece = str | ast.AST | list[object]

_MAX_PATH = 250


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


def possible_paths(tree: ast.Module) -> set[str]:
    """The strings that could name a file. In an f-string, `*` stands for each value."""
    texts = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            texts.add(node.value)
        elif isinstance(node, ast.JoinedStr):
            texts.add("".join(str(part.value) if isinstance(part, ast.Constant) else "*" for part in node.values))
    return {text for text in texts if 0 < len(text) <= _MAX_PATH and text.isprintable()}


def as_json(tree: ast.Module) -> str:
    """A tree as JSON that is the same on every Python. Not by recursion, as a long sum is a very deep tree.

    Published results carry a digest of this, so any change here makes all of them stale.
    """
    written = []
    unwritten: list[_Piece] = [tree]
    while unwritten:
        piece = unwritten.pop()
        if isinstance(piece, str):
            written.append(piece)
        else:
            unwritten += reversed(_pieces_of(piece))
    return "".join(written)


def _pieces_of(value: ast.AST | list[object]) -> list[_Piece]:
    if isinstance(value, list):
        return ["[", *_with_commas([[_piece(item)] for item in value]), "]"]
    if isinstance(value, ast.Constant):
        return [json.dumps(["Constant", ascii(value.value)])]
    fields: list[list[_Piece]] = []
    for name in sorted(value._fields):
        content = getattr(value, name, None)
        # Newer Pythons add fields, which are empty in code that older ones can parse.
        if content or content == 0:
            fields.append([f'"{name}": ', _piece(content)])
    return [f'["{type(value).__name__}", {{', *_with_commas(fields), "}]"]


def _piece(value: object) -> _Piece:
    return value if isinstance(value, ast.AST | list) else json.dumps(ascii(value))


def _with_commas(items: list[list[_Piece]]) -> list[_Piece]:
    pieces: list[_Piece] = []
    for item in items:
        pieces += [", ", *item] if pieces else item
    return pieces


def _header_end(statement: ast.stmt) -> int:
    body: list[ast.stmt] = getattr(statement, "body", [])
    if body:
        return max(statement.lineno, body[0].lineno - 1)
    return statement.end_lineno or statement.lineno

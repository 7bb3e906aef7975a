"""Questions about one statement of a syntax tree: its name, its lines, and its code without what does not run."""

import ast
import copy
import re
from collections.abc import Iterable

FunctionNode = ast.FunctionDef | ast.AsyncFunctionDef
ImportNode = ast.Import | ast.ImportFrom

_LONGEST_NAME = 80
_LONGEST_ARGUMENT = 40
_EMPTY_TABLE = re.compile(r"\{\}|\[\]|(\w+\.)?(dict|list|set|OrderedDict)\(\)|(\w+\.)?defaultdict\(\w*\)")


def line_span(statement: ast.stmt) -> range:
    """With its decorators."""
    starts = [decorator.lineno for decorator in _decorators(statement)]
    first = min(starts, default=statement.lineno)
    last = statement.end_lineno or statement.lineno
    return range(first, last + 1)


def statement_name(statement: ast.stmt) -> str:
    """What it binds. One that binds nothing goes by how it starts, which is likely to be the same in both builds."""
    if isinstance(statement, FunctionNode | ast.ClassDef):
        return statement.name
    if isinstance(statement, ast.Assign):
        return ast.unparse(statement.targets[0])
    if isinstance(statement, ast.AnnAssign | ast.AugAssign):
        return ast.unparse(statement.target)
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        return _call_name(statement.value)
    first_line = ast.unparse(statement).partition("\n")[0]
    return first_line[:_LONGEST_NAME]


def has_no_effect(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Pass) or _is_docstring(statement):
        return True
    return _is_overload(statement) or _is_only_for_typing(statement)


def filled_name(node: ast.AST) -> str | None:
    """The name whose item or attribute this sets, or whose method it calls for the effect."""
    match node:
        case (
            ast.Subscript(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Attribute(value=ast.Name(id=name), ctx=ast.Store())
            | ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name(id=name))))
        ):
            return name
    return None


def assigns_alias(statement: ast.stmt) -> bool:
    """Whether it gives a further name to an object that exists."""
    return isinstance(_assigned_value(statement), ast.Name | ast.Attribute | ast.Subscript)


def assigns_empty_table(statement: ast.stmt) -> bool:
    value = _assigned_value(statement)
    return value is not None and _EMPTY_TABLE.fullmatch(ast.unparse(value)) is not None


def bare_code(statement: ast.stmt) -> str:
    """Without docstrings, comments, annotations or formatting. For a class, only the heading."""
    if isinstance(statement, ast.ClassDef):
        statement = without_members(statement)
    bare = _BareCodeTransformer().visit(copy.deepcopy(statement))
    return ast.unparse(bare)


def without_members(definition: ast.ClassDef) -> ast.ClassDef:
    emptied = copy.copy(definition)
    emptied.body = [ast.Pass()]
    return emptied


def plain_names(nodes: Iterable[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def dotted_names(nodes: Iterable[ast.AST]) -> set[str]:
    """Plain names, and chains of attributes that start at one, such as `torch.nn.Linear`."""
    names = set()
    for node in nodes:
        if name := _dotted_name(node):
            names.add(name)
    return names


def _assigned_value(statement: ast.stmt) -> ast.expr | None:
    return statement.value if isinstance(statement, ast.Assign | ast.AnnAssign) else None


def _dotted_name(node: ast.AST) -> str | None:
    attributes: list[str] = []
    while isinstance(node, ast.Attribute):
        attributes.insert(0, node.attr)
        node = node.value
    if isinstance(node, ast.Name):
        return ".".join([node.id, *attributes])
    return None


def _call_name(call: ast.Call) -> str:
    """With the first argument, which tells one call of a registering function from the next."""
    argument = ast.unparse(call.args[0]) if call.args else ""
    return f"{ast.unparse(call.func)}({argument[:_LONGEST_ARGUMENT]})"


def _decorators(statement: ast.stmt) -> list[ast.expr]:
    if isinstance(statement, FunctionNode | ast.ClassDef):
        return statement.decorator_list
    return []


def _is_overload(statement: ast.stmt) -> bool:
    decorators = [ast.unparse(decorator) for decorator in _decorators(statement)]
    return "overload" in decorators or "typing.overload" in decorators


def _is_only_for_typing(statement: ast.stmt) -> bool:
    if not isinstance(statement, ast.If) or statement.orelse:
        return False
    return ast.unparse(statement.test).endswith("TYPE_CHECKING")


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class _BareCodeTransformer(ast.NodeTransformer):
    """Takes annotations and docstrings out of a tree."""

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if node.value is None:
            # A lone constant, which is then dropped from its block as a docstring is.
            return ast.Expr(ast.Constant(0))
        return ast.Assign([node.target], self.visit(node.value), lineno=0)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        super().generic_visit(node)
        for field in ("annotation", "returns"):
            if hasattr(node, field):
                setattr(node, field, None)
        body = getattr(node, "body", None)
        if isinstance(body, list):
            remaining = [statement for statement in body if not _is_docstring(statement)]
            body[:] = remaining or [ast.Pass()]
        return node

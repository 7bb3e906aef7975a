"""Tells a file of tests, of which `python FILE` would run none, from a script that has a function called `test`."""

import ast

_Function = ast.FunctionDef | ast.AsyncFunctionDef
# With a call to one of these, a file can run its tests without naming them.
_RUNNERS = {"main", "run_tests", "TextTestRunner", "getmembers", "globals", "locals", "vars"}
_ACTIONS = ast.Expr | ast.Assert | ast.Raise | ast.For | ast.While | ast.With


def only_defines_tests(tree: ast.Module, module_name: str) -> bool:
    tests = [statement for statement in tree.body if _is_test(statement)]
    if not tests or _runs_tests(tree, tests):
        return False
    if module_name.startswith("test_") or module_name.endswith("_test"):
        return True
    return not _ends_in_action(tree) and any(_needs_no_caller(test) for test in tests)


def _is_test(statement: ast.stmt) -> bool:
    """By pytest's rules."""
    if isinstance(statement, _Function):
        return statement.name.startswith("test")
    if not isinstance(statement, ast.ClassDef):
        return False
    class_names = [statement.name, *map(_last_name, statement.bases)]
    return any("Test" in name for name in class_names) and any(map(_is_test, statement.body))


def _runs_tests(tree: ast.Module, tests: list[ast.stmt]) -> bool:
    for node in _outside_tests(tree, tests):
        if isinstance(node, ast.Call) and _last_name(node.func) in _RUNNERS:
            return True
    used_names = {_last_name(node) for node in _outside_tests(tree, tests)}
    return not used_names.isdisjoint(_function_names(tests))


def _outside_tests(tree: ast.Module, tests: list[ast.stmt]) -> list[ast.AST]:
    nodes: list[ast.AST] = []
    for statement in tree.body:
        if statement not in tests:
            nodes += ast.walk(statement)
    return nodes


def _function_names(tests: list[ast.stmt]) -> set[str]:
    names = set()
    for test in tests:
        if isinstance(test, ast.ClassDef):
            names |= _function_names([method for method in test.body if _is_test(method)])
        elif isinstance(test, _Function):
            names.add(test.name)
    return names


def _ends_in_action(tree: ast.Module) -> bool:
    """A script ends by doing something, and a file of tests by defining one."""
    last = tree.body[-1]
    if isinstance(last, _Function | ast.ClassDef):
        return False
    return any(isinstance(node, _ACTIONS | ast.Call) for node in ast.walk(last))


def _needs_no_caller(test: ast.stmt) -> bool:
    """Unlike the `def test(model, loader)` of a training script."""
    if not isinstance(test, _Function):
        return True
    return test.name.startswith("test_") or not test.args.args


def _last_name(node: ast.AST) -> str:
    """The `b` of `a.b`, or a name by itself. Empty for anything else."""
    if isinstance(node, ast.Attribute):
        return node.attr
    return node.id if isinstance(node, ast.Name) else ""

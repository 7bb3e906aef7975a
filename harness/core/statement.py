"""Compares statements of a script whatever their formatting. An outcome holds one as text, on one line."""

import ast
import re
from functools import lru_cache

from harness.util.parsing import parse

STRING_LITERAL = r"""(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
# Strings are matched so that what is inside them is passed over.
_COMMENT_OR_CONTINUATION = re.compile(rf"({STRING_LITERAL})|#.*|\\ ")
_FORMATTING = re.compile(r""",(?=\s*[)\]}])|[\s()'"\\]""")
# A long statement is stored cut short, at a place that depends on its formatting. This much is there in any case.
_COMPARED_LENGTH = 120


@lru_cache(maxsize=4096)
def statement_key(text: str, is_loop: bool = False) -> str:
    """The same for two texts that differ only in quotes, spaces, line breaks, commas, parentheses and comments.

    Where several statements share the line, the last one stands for it, or with `is_loop` the loop's header.
    """
    code = _COMMENT_OR_CONTINUATION.sub(lambda match: match[1] or "", text).strip()
    characters = _FORMATTING.sub("", code)
    if len(characters) > _COMPARED_LENGTH:
        return characters[:_COMPARED_LENGTH]
    is_header = code.endswith(":")
    statement = _last_statement(f"{code} pass" if is_header else code)
    if statement is None:
        return characters
    if body := getattr(statement, "body", None):
        statement = _without_body(statement) if is_header or is_loop else body[-1]
    return ast.dump(statement).replace(", kind='u'", "")


def _last_statement(code: str) -> ast.stmt | None:
    """None for what cannot stand alone, such as `elif done:`."""
    statements = parse(code).body
    return statements[-1] if statements else None


def _without_body(block: ast.stmt) -> ast.stmt:
    return type(block)(**{**dict(ast.iter_fields(block)), "body": []})

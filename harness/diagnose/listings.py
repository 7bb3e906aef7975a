"""Tells source code that mentions an error from the error itself."""

import re

from harness.diagnose.passage import Passage, TextSpan

# The failing line of a listing, as in `--> 12 `.
ARROWED_LINE = re.compile(r"->\s{0,4}(?P<number>\d{1,6})\s")
_NUMBERED_LINE = re.compile(r" *(?P<arrow>-*->)? *(?P<number>\d{1,6}) +(?P<string>f?[\"'])?")
_COMMENT = re.compile(r" {2,}(?:#|//)")
# Code that is followed by a message in quotes.
_TAKES_A_MESSAGE = re.compile(
    r"\braise\s+[\w.]+\s*\(|\b(?:warn|warning|print|filterwarnings|raises|warns|_check\w*|TORCH_CHECK|assertRaisesRegex"
    r"|search|startswith)\(|\b\w*(?:msg|message|MSG|MESSAGE) \+?= \(?|\bassert\s[^\"'\n]{1,200},\s(?=f?[\"'])"
)
# What follows the message in `if "message" in str(error):`.
_REST_OF_A_TEST = re.compile(r"[^\"'\n]{0,80}[\"']\s+(?:not\s+)?in\s+(?:str\(|repr\(|\w+\.args|\w+:\s)")
_LONGEST_STATEMENT = 600
_LISTING_CHARACTERS = 2000
_LISTING_LINES = 30


def is_source(passage: Passage, span: TextSpan, earliest: int) -> bool:
    """`earliest` is where the log last showed something that is known not to be source."""
    line_opening = passage.text[passage.line_start(span.start) : span.start]
    if _COMMENT.match(line_opening) or is_in_listing(passage, span.start):
        return True
    if _REST_OF_A_TEST.match(passage.text, span.end):
        return True
    statement_start = max(earliest, span.start - _LONGEST_STATEMENT)
    return _ends_in_a_message(passage.text[statement_start : span.start])


def is_in_listing(passage: Passage, position: int) -> bool:
    """Whether it is on a numbered line of the kind that IPython and Rich print around a failing one."""
    numbered = _numbered_line(passage, position)
    if not numbered:
        return False
    if numbered["string"]:
        return True
    start = max(position - _LISTING_CHARACTERS, 0)
    arrowed = ARROWED_LINE.findall(passage.text, start, position + _LISTING_CHARACTERS)
    own_number = int(numbered["number"])
    return any(abs(int(number) - own_number) <= _LISTING_LINES for number in arrowed)


def is_on_arrowed_line(passage: Passage, position: int) -> bool:
    numbered = _numbered_line(passage, position)
    return bool(numbered and numbered["arrow"])


def _numbered_line(passage: Passage, position: int) -> re.Match[str] | None:
    return _NUMBERED_LINE.match(passage.text, passage.line_start(position), position + 1)


def _ends_in_a_message(code: str) -> bool:
    """Whether the code stops inside a string that is given to `raise`, `warn` or the like."""
    openings = list(_TAKES_A_MESSAGE.finditer(code))
    if not openings:
        return False
    opening = openings[-1]
    arguments = code[opening.end() :]
    # Without a bracket, a statement ends with its line.
    if "(" not in opening[0] and "\n" in arguments:
        return False
    return _ends_in_a_string(arguments)


def _ends_in_a_string(arguments: str) -> bool:
    """False once the call that takes these arguments is closed."""
    open_quote = ""
    depth = 1
    for character in arguments:
        if character == open_quote:
            open_quote = ""
        elif open_quote:
            continue
        elif character in "\"'":
            open_quote = character
        elif character == "(":
            depth += 1
        elif character == ")":
            depth -= 1
        if depth == 0:
            return False
    return bool(open_quote)

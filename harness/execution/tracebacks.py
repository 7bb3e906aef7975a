"""Looks through wrappers for the exception at the root, whether they hold it as an object or as text."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from harness.core.torch_facts import NEVER_THE_ROOT, WRAPPER_MESSAGE, WRAPPERS_OF_CONTEXT
from harness.execution.stacks import StackFrame, printed_frames

_TRACEBACK_HEADER = re.compile(r"^(?:Original )?Traceback \(most recent call last\):\n", re.MULTILINE)
_NEXT_IN_CHAIN = re.compile(r"\n\n(?:The above exception was the direct|During handling of the above)")
_UNINDENTED_LINE = re.compile(r"^[A-Za-z_]", re.MULTILINE)
_TYPE_AND_MESSAGE = re.compile(r"^(?:[\w<>]+\.)*(?P<type>\w+)(?::[ \n]?(?P<message>.*))?\Z", re.DOTALL)


@dataclass(frozen=True)
class RaisedException:
    type: str
    message: str
    # Innermost last.
    frames: tuple[StackFrame, ...]


def unwrap(chain: Sequence[Mapping[str, Any]]) -> list[RaisedException]:
    """From the runner's chain: the wrappers, outermost first, and then the root."""
    exceptions = [_from_runner(chain[0])]
    for outer, inner in pairwise(chain):
        if not _wraps(outer, inner):
            break
        exceptions.append(_from_runner(inner))
    message = exceptions[-1].message
    if WRAPPER_MESSAGE.search(message):
        # multiprocessing's pools put the traceback in triple quotes.
        exceptions += _printed_exceptions(message.rstrip().removesuffix('"""'))
    return exceptions


def _wraps(outer: Mapping[str, Any], inner: Mapping[str, Any]) -> bool:
    if inner["type"] in NEVER_THE_ROOT:
        return False
    return outer["link"] == "cause" or outer["type"] in WRAPPERS_OF_CONTEXT


def _from_runner(exception: Mapping[str, Any]) -> RaisedException:
    frames = []
    for file, line, function, source in exception["frames"]:
        frames.append(StackFrame(file, line or 0, function, source or ""))
    return RaisedException(exception["type"], exception["message"], tuple(frames))


def _printed_exceptions(text: str) -> list[RaisedException]:
    """The exceptions in a worker's printed traceback, in the order that `unwrap` gives."""
    exceptions: list[RaisedException] = []
    for text_before, section in pairwise(_TRACEBACK_HEADER.split(text)):
        if exception := _parse_section(section):
            exceptions = _add_printed(exceptions, exception, text_before)
    return exceptions


def _add_printed(earlier: list[RaisedException], exception: RaisedException, text_before: str) -> list[RaisedException]:
    """Python prints a cause before its wrapper, but a traceback that a message quotes comes after its wrapper."""
    has_cause = "was the direct cause of the following exception" in text_before
    if has_cause and earlier and earlier[-1].type not in NEVER_THE_ROOT:
        return [exception, *earlier]
    if "During handling of the above exception" in text_before or "was the direct cause" in text_before:
        return [exception]
    return [*earlier, exception]


def _parse_section(section: str) -> RaisedException | None:
    """A section is what follows one header: indented frames, and then the exception's type and message."""
    section = _NEXT_IN_CHAIN.split(section)[0]
    unindented = _UNINDENTED_LINE.search(section)
    if unindented is None:
        return None
    frames_end = unindented.start()
    match = _TYPE_AND_MESSAGE.match(section[frames_end:].rstrip())
    if match is None:
        return None
    frames = printed_frames(section[:frames_end])
    return RaisedException(match["type"], match["message"] or "", tuple(frames))

"""Reads stack frames from text: a printed traceback, or the dump that faulthandler writes when a process dies."""

import re
from typing import NamedTuple

# faulthandler leaves out the second comma, and the source.
_FRAME = re.compile(r'^ +File "(.+)", line (\d+),? in (.+)(?:\n {4}(\S.*))?', re.MULTILINE)
_THREAD_START = re.compile(r"^(?=(?:Current thread|Thread) 0x)", re.MULTILINE)


class StackFrame(NamedTuple):
    file: str
    line: int
    function: str
    source: str


def printed_frames(text: str) -> list[StackFrame]:
    """In the order of the text."""
    frames = []
    for file, line, function, source in _FRAME.findall(text):
        frames.append(StackFrame(file, int(line), function, source))
    return frames


def main_thread_frames(dump: str) -> list[StackFrame]:
    """Innermost last. faulthandler lists the main thread after the others."""
    return _frames_of_last(_threads(dump))


def crashed_thread_frames(dump: str) -> list[StackFrame]:
    """Innermost last. A thread that Python did not start is not listed, and then these are the main thread's."""
    threads = _threads(dump)
    crashed = [thread for thread in threads if thread.startswith("Current")]
    return _frames_of_last(crashed or threads)


def _threads(dump: str) -> list[str]:
    _heading, *threads = _THREAD_START.split(dump)
    return threads


def _frames_of_last(threads: list[str]) -> list[StackFrame]:
    if not threads:
        return []
    innermost_first = printed_frames(threads[-1])
    return list(reversed(innermost_first))

"""The lines of a passage that show a failure, for where no rule of the catalogue has it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from harness.core.signature import headline
from harness.core.torch_facts import LAUNCHER_ERRORS
from harness.diagnose.listings import is_source
from harness.diagnose.marks import NO_MARK, Marks
from harness.diagnose.passage import TextSpan


class FailureSign(IntEnum):
    """What a log has of a failure. Only the strongest kind in a log is reported."""

    # A traceback that stops before its error.
    FRAMES = 1
    # A launcher says that a process failed, but not why.
    LAUNCHER = 2
    # A line that reads like an error, and names no exception.
    LINE = 3
    ERROR = 4


@dataclass(frozen=True)
class FailureLine:
    text: str
    # The mark whose frames date it.
    number: int
    evidence: FailureSign


_WITHOUT_LABEL = re.compile(
    r"(?m)^ *(?:AssertionError|NotImplementedError|StopIteration|MemoryError)\.? *$"
    r"|Segmentation fault|Fatal Python error.*"
    r"|^ *[\w./\\-]{1,200}(?: [\w-]{1,30})?: error: (?:unrecognized arg|the following arg|argument |ambiguous ).*"
    r"|^ *what\(\): .*"
)
_READS_LIKE_AN_ERROR = re.compile(
    r"\b(?:error|Error|ERROR|fatal)(?: [A-Z]{1,3}\d{1,5}| #\d{1,5})?: \S"  # Compilers, installers and native libraries
    r"|Could not (?:find a version|build wheels|install packages|load library|load symbol)|No matching distribution"
    r"|terminate called |Assertion .{1,200} failed|\(core dumped\)|\b(?:Bus error|Illegal instruction)\b"
    r"|(?m:\bKilled *$)|Windows fatal exception|exit code -\d|oom-kill"
    r"|Unhandled exception|Exception during processing"
)
_LAUNCHERS_LINE = re.compile(r"failed \(exitcode: -?\d+\).*")
_CARRIES_AN_ERROR = re.compile(
    r"\b(?:[Ff]ailed to|[Cc]ould not|[Uu]nable to) (?:load|import|init|build|compile|open)|Can't init"
    r"|undefined symbol|cannot open shared object|CUDA initialization|is not compatible with the current"
)
# Under a traceback's last frame and its source. The name of an exception's class need not end in Error.
_EXCEPTION_LINE = re.compile(r"\n {0,1}((?:[a-z_]\w*\.)*(?:[A-Z][a-z]+[A-Z]\w*|(?<=\.)\w+(?=:))(?:: .*| *(?=\n|\Z)))")
_LONGEST_MESSAGE = 1200


def failure_lines(marks: Marks, recognised: Iterable[int]) -> Iterator[FailureLine]:
    """Only the first error of a chain, and none of a chain that has a known failure."""
    reported = {marks.chain(number) for number in recognised if number != NO_MARK}
    for number, mark in enumerate(marks.all):
        if mark.start not in marks.passage.own or marks.chain(number) in reported:
            continue
        line = _line_of_mark(marks, number)
        if line and line.evidence == FailureSign.ERROR:
            reported.add(marks.chain(number))
        if line:
            yield line
    yield from _lines_without_a_mark(marks, reported)


def _line_of_mark(marks: Marks, number: int) -> FailureLine | None:
    mark = marks.all[number]
    if mark.kind == "error" and not _announces_another(marks, number):
        return _line_of_error(marks, number)
    if mark.kind == "warning" and _CARRIES_AN_ERROR.search(_message(marks, number)):
        return FailureLine(_message(marks, number), number, FailureSign.ERROR)
    if mark.kind == "frame" and not _goes_on(marks, number):
        return _end_of_traceback(marks, number)
    return None


def _line_of_error(marks: Marks, number: int) -> FailureLine:
    name = marks.all[number].text
    message = _message(marks, number)
    if name.rpartition(".")[2] in LAUNCHER_ERRORS:
        return FailureLine(message.rstrip("=: "), number, FailureSign.LAUNCHER)
    has_message = message.rstrip(": ") != name
    return FailureLine(message, number, FailureSign.ERROR if has_message else FailureSign.LINE)


def _announces_another(marks: Marks, number: int) -> bool:
    """A wrapper is all that there is, if the paste ends before the error that it announces."""
    later = range(number + 1, marks.chain(number).stop)
    return marks.is_wrapper(number) and any(marks.all[other].kind == "error" for other in later)


def _goes_on(marks: Marks, number: int) -> bool:
    following = marks.get(number + 1)
    return following is not None and following.kind in ("frame", "error")


def _message(marks: Marks, number: int) -> str:
    """With the line below, where the first ends in a colon."""
    mark = marks.all[number]
    end = min(marks.text_end(number), mark.end + _LONGEST_MESSAGE)
    return headline(marks.passage.text[mark.start : end])


def _end_of_traceback(marks: Marks, number: int) -> FailureLine:
    first_lines = "\n".join(marks.text_after(number, _LONGEST_MESSAGE).split("\n")[:5])
    if exception := _EXCEPTION_LINE.search(first_lines):
        return FailureLine(exception[1], number, FailureSign.ERROR)
    frame = marks.all[number]
    end = min(marks.passage.line_end(frame.end), marks.text_end(number))
    return FailureLine(marks.passage.text[frame.start : end], number, FailureSign.FRAMES)


def _lines_without_a_mark(marks: Marks, reported: set[range]) -> Iterator[FailureLine]:
    passage = marks.passage
    for match in _WITHOUT_LABEL.finditer(passage.text, passage.own.start, passage.own.stop):
        number = _frame_above(marks, match.start())
        if marks.chain(number) not in reported:
            yield FailureLine(match[0], number, FailureSign.ERROR)
    for match in _LAUNCHERS_LINE.finditer(passage.text, passage.own.start, passage.own.stop):
        yield FailureLine(match[0], NO_MARK, FailureSign.LAUNCHER)
    for match in _READS_LIKE_AN_ERROR.finditer(passage.text, passage.own.start, passage.own.stop):
        if _stands_alone(marks, TextSpan(*match.span())):
            line = passage.text[passage.line_start(match.start(), 100) : passage.line_end(match.start())]
            yield FailureLine(line, _frame_above(marks, match.start()), FailureSign.LINE)


def _frame_above(marks: Marks, position: int) -> int:
    """NO_MARK unless the text there ends a traceback."""
    number = marks.number_before(position)
    frame = marks.frame(number)
    return number if frame and position - frame.end < _LONGEST_MESSAGE else NO_MARK


def _stands_alone(marks: Marks, span: TextSpan) -> bool:
    """It is neither source code nor part of an exception's or a warning's line."""
    line_start = marks.passage.line_start(span.start)
    mark = marks.get(marks.number_before(span.end))
    if mark and mark.is_label and mark.end > line_start:
        return False
    return not is_source(marks.passage, span, line_start)

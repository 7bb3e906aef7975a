"""Whether the traceback of an error shows a call or a frame, for the entries that are known only by one."""

import re
from collections.abc import Iterable

from harness.diagnose.marks import NO_MARK, Marks
from harness.diagnose.passage import Passage, TextSpan, squash

_PART_OF_A_NAME_BEFORE = re.compile(r"[^\W_]_*\Z")
_PART_OF_A_NAME_AFTER = re.compile(r"_*[^\W_]")
_LONGEST_LISTING = 1500
_LONGEST_FRAME = 300


def shows_any(marks: Marks, number: int, names: Iterable[str]) -> bool:
    """`number` is that of the mark which the message follows. Prose that names a call does not count."""
    if number == NO_MARK:
        return False
    spans = [*_frames_before(marks, number), *_frames_after(marks, number)]
    return any(_has_name(marks.passage, span, name) for span in spans for name in names)


def _frames_before(marks: Marks, number: int) -> list[TextSpan]:
    chain = marks.chain(number)
    spans = []
    for earlier in range(chain.start, number + 1):
        if frame := marks.frame(earlier):
            # A wrapped path begins in the text of the frame before.
            start = (marks.frame(earlier - 1) or frame).start
            spans.append(TextSpan(start, marks.text_end(earlier)))
    if number + 1 in chain and marks.all[number + 1].kind == "place":
        # pytest lists the source above the error, and names its file below.
        label = marks.all[number]
        spans.append(TextSpan(max(label.start - _LONGEST_LISTING, 0), marks.all[number + 1].end))
    return spans


def _frames_after(marks: Marks, number: int) -> list[TextSpan]:
    """The compiler's messages end with the user's frames."""
    spans = []
    number += 1
    while frame := marks.frame(number):
        end = min(marks.text_end(number), frame.end + _LONGEST_FRAME)
        blank_line = marks.passage.text.find("\n\n", frame.end, end)
        spans.append(TextSpan(frame.start, end if blank_line < 0 else blank_line))
        number += 1
    return spans


def _has_name(passage: Passage, span: TextSpan, name: str) -> bool:
    """As a whole name, whatever became of the punctuation in it."""
    text = passage.text[span.start : span.end]
    if not squash(name) or squash(name) not in squash(text):
        return False
    letters = r"[\W_]{0,9}".join(squash(name))
    for found in re.finditer(letters, text, re.IGNORECASE):
        before = text[max(found.start() - 4, 0) : found.start()]
        if not _PART_OF_A_NAME_BEFORE.search(before) and not _PART_OF_A_NAME_AFTER.match(text, found.end()):
            return True
    return False

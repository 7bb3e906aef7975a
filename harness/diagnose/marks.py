"""The landmarks of a log: frames, the names of exceptions and warnings, and what ties tracebacks together."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from harness.core.torch_facts import WRAPPER_MESSAGE_IN_LOG
from harness.diagnose.listings import is_source
from harness.diagnose.passage import Passage, squash

Kind = Literal["frame", "place", "error", "warning", "traceback", "cause", "context"]

# Searched with white space removed, so that a line break in the middle of a word changes nothing.
_MARK = re.compile(
    r"""(?P<frame>\.py\\?"?,line(?P<line>\d{1,6})(?P<joint>,in|in)?
      | \.py:(?P<short_line>\d{1,6})(?P<short_joint>[,:]?in)
      | \.py(?:\]\([^()]{0,80}\))?in(?=<|\w{1,80}\()
      | >",line\d | CellIn\[\d | <ipython-input-)
    | (?P<place>\.py:(?P<place_line>\d{1,6}):)
    | (?P<error>(?:Error|Exception|Failed|exc\.Unsupported|_queue\.Empty|StopIteration):(?!:))
    | (?P<warning>Warning:)
    | (?P<traceback>Traceback\(mostrecentcalllast\))
    | (?P<cause>wasthedirectcauseof)
    | (?P<context>Duringhandlingoftheabove)""",
    re.VERBOSE,
)
_NAME = re.compile(r"(?:[a-z_][\w.]*\.)?[A-Z]\w*$")
_PATH_LENGTH = 260


@dataclass(frozen=True)
class Mark:
    """`text` is a frame's path, or the name of a class. A `place` is a bare `file.py:12:`, as before a warning."""

    kind: Kind
    start: int
    end: int
    text: str = ""
    line: int | None = None
    joint: str = ""

    @property
    def is_label(self) -> bool:
        return self.kind in ("error", "warning")


class Marks:
    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self.all: list[Mark] = []
        for match in _MARK.finditer(passage.unspaced.text):
            if mark := self._mark(match):
                self.all.append(mark)
        self._ends = [mark.end for mark in self.all]

    def before(self, place: int) -> int:
        """The number of the last mark that ends by there, or -1."""
        return bisect_right(self._ends, place) - 1

    def end_of(self, number: int) -> int:
        """Where the text that follows a mark ends."""
        return self.all[number + 1].start if number + 1 < len(self.all) else len(self.passage.text)

    def after(self, number: int, limit: int) -> str:
        start = self.all[number].end
        return self.passage.text[start : min(self.end_of(number), start + limit)]

    def wraps(self, number: int) -> bool:
        """Whether this error only announces the one that follows."""
        return bool(WRAPPER_MESSAGE_IN_LOG.match(squash(self.after(number, 200)))) or not self.after(number, 200).strip(
            " "
        )

    def chain(self, number: int) -> range:
        """The marks of one failure: its traceback, with those of its causes and wrappers."""
        at = bisect_right(self._starts, number) - 1
        return range(self._starts[at], self._starts[at + 1])

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *(number for number in range(1, len(self.all)) if self._begins_chain(number)), len(self.all)]

    def _begins_chain(self, number: int) -> bool:
        last, mark = self.all[number - 1 : number + 1]
        if mark.kind in ("cause", "context") or last.kind in ("cause", "context"):
            return False
        if last.kind == "error":
            # pytest names the last frame after the error.
            is_pytests = mark.kind == "place" and self.after(number, 40).split("\n")[0].strip() == last.text
            return not (is_pytests or self.wraps(number - 1))
        if last.kind == "place":
            return mark.kind == "traceback"
        return last.kind == "warning" or mark.kind in ("traceback", "warning")

    def _mark(self, match: re.Match[str]) -> Mark | None:
        passage, floor = self.passage, self.all[-1].end if self.all else 0
        start, end = passage.unspaced.span(*match.span())
        if match["frame"] or match["place"]:
            path = passage.unspaced.text[max(match.start() - _PATH_LENGTH, 0) : match.start()].replace("\\", "/")
            line = match["line"] or match["short_line"] or match["place_line"]
            joint = match["joint"] or (match["short_joint"] and ":in") or ""
            kind: Kind = "frame" if match["frame"] else "place"
            return Mark(kind, max(floor, _path_start(passage, start)), end, path, int(line) if line else None, joint)
        if match["error"] or match["warning"]:
            name = _NAME.search(passage.text[max(start - 80, floor) : end - 1].rstrip())
            text = name[0] if name else match[0][:-1]
            start = max(end - 1 - len(text), floor)
            # A name at the start of a line is no part of a string, even after a line with an open quote.
            if is_source(passage, start, end, max(floor, passage.line_start(start))) or text == "Failed":
                return None
            return Mark("error" if match["error"] else "warning", start, end, text)
        return Mark("traceback" if match["traceback"] else "cause" if match["cause"] else "context", start, end)


def _path_start(passage: Passage, end: int) -> int:
    floor = passage.line_start(end, _PATH_LENGTH)
    word = passage.text.rfind("File ", floor, end)
    return word if word >= 0 else max(passage.text.rfind(" ", floor, end), floor)

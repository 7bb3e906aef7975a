"""The known failures and the unknown errors of one passage, each with what its frames say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from harness.diagnose.dating import Dater
from harness.diagnose.marks import Marks
from harness.diagnose.passage import Passage, squash
from harness.diagnose.patterns import OTHER_LIBRARY, Pattern, is_origin
from harness.history.known import Wording
from harness.util.text import one_line

_SHORTEST_FRAGMENT, _SHORTEST_AFTER_ITS_TYPE, _MOST_ALTERNATIVES = 28, 15, 3
_BARE_FAILURE = re.compile(
    r"(?m)^ *(?:AssertionError|NotImplementedError|StopIteration|MemoryError)\.? *$"
    r"|Segmentation fault|Fatal Python error.*"
)
_LONGEST_MESSAGE = 1200


@dataclass(frozen=True)
class Candidate:
    pattern: Pattern
    wording: Wording | None
    likeness: float


@dataclass(frozen=True)
class Finding:
    """Without candidates it is an unknown error. With several, they share its message."""

    line: str
    candidates: tuple[Candidate, ...]
    fitting: frozenset[str] | None


@dataclass(frozen=True)
class _Hit:
    pattern: Pattern
    start: int
    end: int


class Finder:
    def __init__(self, patterns: Sequence[Pattern], dater: Dater) -> None:
        self._patterns, self._dater = patterns, dater
        self._fragment_of = lru_cache(1024)(self._patterns_with_fragment)
        self._messages = [
            (pattern, _letters(message))
            for pattern in patterns
            if not pattern.is_generic
            for message in [each.message for each in pattern.rule.wordings] or [pattern.rule.message]
        ]

    def findings(self, passage: Passage) -> Iterator[Finding]:
        marks = Marks(passage)
        hits: dict[int, list[_Hit]] = {}
        for pattern in (each for each in self._patterns if each.occurs_in(passage)):
            for start, end in pattern.spans(marks):
                hits.setdefault(marks.before(start), []).append(_Hit(pattern, start, end))
        for hit in list(self._fragments(marks, hits)):
            hits.setdefault(marks.before(hit.start), []).append(hit)
        for number in sorted(hits):
            if not _only_wraps(marks, number, hits):
                yield from (self._finding(marks, number, group) for group in _distinct(hits[number]))
        yield from self._unknown(marks, hits)

    def _finding(self, marks: Marks, number: int, hits: list[_Hit]) -> Finding:
        passage, first = marks.passage, hits[0]
        start = passage.line_start(first.start, 200)
        last = marks.all[number] if number >= 0 else None
        start = max(start, last.start if last.is_label else last.end) if last else start
        line = one_line(passage.text[start : passage.line_end(min(first.end, first.start + 300))], 300)
        words = _words(passage.text[start : start + _LONGEST_MESSAGE])
        # A message that is only quoted in the prose after a traceback has nothing to do with its frames.
        attached = (
            last is not None
            and (first.start - last.end < _LONGEST_MESSAGE)
            and "\n\n\n" not in passage.text[last.end : first.start]
        )
        fitting = self._date(marks, number) if attached else None
        return Finding(line, tuple(_candidate(marks, number, hit.pattern, words) for hit in hits), fitting)

    def _date(self, marks: Marks, number: int) -> frozenset[str] | None:
        if marks.all[number].kind == "warning":
            return self._dater.date_warning(marks, number)
        return self._dater.date(marks, marks.chain(number))

    def _fragments(self, marks: Marks, hits: dict[int, list[_Hit]]) -> Iterator[_Hit]:
        """Messages that were cut off: all that is left of one is part of a recorded message."""
        passage = marks.passage
        labels = [(at, mark) for at, mark in enumerate(marks.all) if mark.is_label and at not in hits]
        places = [(mark.end, marks.end_of(at), mark.text) for at, mark in labels if mark.end in passage.own]
        if -1 not in hits and passage.own.start == 0:
            places.append((len(passage.text) - len(passage.text.lstrip()), marks.end_of(-1), ""))
        for start, limit, name in places:
            end = min(passage.line_end(start), limit)
            line = passage.text[start:end].strip()
            if not (line.endswith(":") and passage.text[end:limit].strip()):
                found = self._fragment_of(_letters(line), name)
                yield from (_Hit(pattern, start, end) for pattern in found if _has_its_sizes(pattern, line))

    def _patterns_with_fragment(self, letters: str, name: str) -> list[Pattern]:
        if len(letters) < _SHORTEST_AFTER_ITS_TYPE or OTHER_LIBRARY.search(name):
            return []
        found = {
            pattern.known.id: pattern
            for pattern, message in self._messages
            if (name.endswith(pattern.rule.type) and message.startswith(letters) and _is_telling(pattern, letters))
            or (
                len(letters) >= _SHORTEST_FRAGMENT
                and (message.startswith(letters) if name else letters in message)
                and _is_telling(pattern, letters)
            )
        }
        return list(found.values()) if len(found) <= _MOST_ALTERNATIVES else []

    def _unknown(self, marks: Marks, hits: dict[int, list[_Hit]]) -> Iterator[Finding]:
        passage = marks.passage
        explained = {marks.chain(number) for number in hits if number >= 0}
        for number, mark in enumerate(marks.all):
            if mark.kind == "error" and mark.start in passage.own and not marks.wraps(number):
                if marks.chain(number) not in explained:
                    line = one_line(
                        passage.text[mark.start : min(passage.line_end(mark.end), marks.end_of(number))], 300
                    )
                    yield Finding(line, (), self._date(marks, number))
                explained.add(marks.chain(number))
        for match in _BARE_FAILURE.finditer(passage.text, passage.own.start, passage.own.stop):
            number = marks.before(match.start())
            if number < 0 or marks.chain(number) not in explained:
                yield Finding(one_line(match[0], 300), (), self._date(marks, number) if number >= 0 else None)


def _is_telling(pattern: Pattern, letters: str) -> bool:
    """Whether a fragment has a good part of what the rule names, and not just advice that many messages end with."""
    named = _letters("".join(pattern.pieces))
    size = min(_SHORTEST_AFTER_ITS_TYPE, len(named))
    return any(named[at : at + size] in letters for at in range(len(named) - size + 1))


def _has_its_sizes(pattern: Pattern, fragment: str) -> bool:
    """Fragments are compared without their digits, but a borrowed message is told by nothing else."""
    return not pattern.is_borrowed or any(squash(fragment) in squash(each.message) for each in pattern.rule.wordings)


def _only_wraps(marks: Marks, number: int, hits: dict[int, list[_Hit]]) -> bool:
    """Whether this error was raised from a known one."""
    earlier = range(max(marks.chain(number).start, number - 400), number) if number >= 0 else range(0)
    root = next((at for at in earlier if at in hits), None)
    return root is not None and any(marks.all[at].kind == "cause" for at in range(root, number))


def _distinct(hits: list[_Hit]) -> list[list[_Hit]]:
    """Drops the general where the specific was found, and groups those that share a message."""
    first = list({id(hit.pattern): hit for hit in reversed(hits)}.values())[::-1]
    groups: list[list[_Hit]] = []
    for hit in sorted(first, key=lambda each: each.start):
        if any(hit.pattern.is_more_general_than(other.pattern) for other in first):
            continue
        if group := next((each for each in groups if _overlap(each[0], hit)), None):
            group.append(hit)
        else:
            groups.append([hit])
    return groups or [first]


def _overlap(one: _Hit, other: _Hit) -> bool:
    return (one.start < other.end and other.start < one.end) or one.pattern.covers(other.pattern)


def _candidate(marks: Marks, number: int, pattern: Pattern, words: frozenset[str]) -> Candidate:
    def likeness(wording: Wording) -> float:
        own = _words(wording.message)
        placed = number > 0 and marks.all[number - 1].kind == "frame" and is_origin(marks, number - 1, wording)
        return len(own & words) / max(len(own), 1) + len(own & words) / 1000 + placed / 2

    best = max(pattern.rule.wordings, key=likeness, default=None)
    return Candidate(pattern, best, likeness(best) if best else 0.5)


@lru_cache(1024)
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]{2,}", text.lower()))


def _letters(text: str) -> str:
    return re.sub(r"\d", "", squash(text))

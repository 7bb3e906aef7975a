"""The known failures and the unknown errors of one passage, each with what its frames say."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from harness.diagnose.dating import TracebackDater
from harness.diagnose.fragments import FragmentFinder
from harness.diagnose.marks import NO_MARK, Marks
from harness.diagnose.occurrences import Occurrence, find_occurrences, is_origin
from harness.diagnose.passage import Passage, TextSpan
from harness.diagnose.patterns import RulePattern
from harness.history.known import Wording
from harness.util.text import one_line

_FAILURE_WITHOUT_LABEL = re.compile(
    r"(?m)^ *(?:AssertionError|NotImplementedError|StopIteration|MemoryError)\.? *$"
    r"|Segmentation fault|Fatal Python error.*"
)
_LONGEST_MESSAGE = 1200
_LONGEST_LINE_SHOWN = 300
_MOST_MARKS_TO_A_ROOT_CAUSE = 400

# The occurrences in a passage, by the number of the mark that they follow.
OccurrencesByMark = dict[int, list[Occurrence]]


@dataclass(frozen=True)
class PossibleCause:
    """A rule whose message is in the log."""

    pattern: RulePattern
    # Of the messages measured for the rule, the one most like the log's.
    message: str
    likeness: float


@dataclass(frozen=True)
class Finding:
    """One error or warning in a log."""

    line: str
    # An unknown error has none. Several share one message.
    causes: tuple[PossibleCause, ...]
    # The releases that its frames fit. None if it has no frame in torch.
    fitting: frozenset[str] | None


class FailureFinder:
    """Searches passages for the rules of the catalogue, and for errors that no rule has."""

    def __init__(self, patterns: Sequence[RulePattern], dater: TracebackDater) -> None:
        self._patterns = patterns
        self._dater = dater
        self._fragments = FragmentFinder(patterns)

    def findings(self, passage: Passage) -> Iterator[Finding]:
        marks = Marks(passage)
        by_mark = self._occurrences(marks)
        for number in sorted(by_mark):
            if _is_raised_from_known(marks, number, by_mark):
                continue
            for group in _group_by_message(by_mark[number]):
                yield self._known_finding(marks, number, group)
        yield from self._unknown_findings(marks, recognised=by_mark)

    def _occurrences(self, marks: Marks) -> OccurrencesByMark:
        by_mark: OccurrencesByMark = defaultdict(list)
        for pattern in self._patterns:
            for occurrence in find_occurrences(pattern, marks):
                by_mark[marks.number_before(occurrence.span.start)].append(occurrence)
        for occurrence in self._fragments.find(marks, recognised=by_mark):
            by_mark[marks.number_before(occurrence.span.start)].append(occurrence)
        return by_mark

    def _known_finding(self, marks: Marks, number: int, group: list[Occurrence]) -> Finding:
        passage = marks.passage
        span = group[0].span
        start = _shown_line_start(marks, number, span)
        end = passage.line_end(min(span.end, span.start + _LONGEST_LINE_SHOWN))
        words = _words(passage.text[start : start + _LONGEST_MESSAGE])
        causes = [_possible_cause(marks, number, occurrence.pattern, words) for occurrence in group]
        fitting = self._dater.date(marks, number) if _belongs_to_mark(marks, number, span) else None
        return Finding(_shown(passage.text[start:end]), tuple(causes), fitting)

    def _unknown_findings(self, marks: Marks, recognised: Iterable[int]) -> Iterator[Finding]:
        """Only the first error of a chain, and none of a chain that has a known failure."""
        passage = marks.passage
        reported = {marks.chain(number) for number in recognised if number != NO_MARK}
        for number in _own_errors(marks):
            if marks.chain(number) not in reported:
                reported.add(marks.chain(number))
                yield self._unknown_finding(marks, number, _error_line(marks, number))
        for match in _FAILURE_WITHOUT_LABEL.finditer(passage.text, passage.own.start, passage.own.stop):
            number = marks.number_before(match.start())
            if marks.chain(number) not in reported:
                yield self._unknown_finding(marks, number, match[0])

    def _unknown_finding(self, marks: Marks, number: int, line: str) -> Finding:
        return Finding(_shown(line), causes=(), fitting=self._dater.date(marks, number))


def _shown(line: str) -> str:
    return one_line(line, _LONGEST_LINE_SHOWN)


def _shown_line_start(marks: Marks, number: int, span: TextSpan) -> int:
    """A flattened log is all one line, so it starts no earlier than the message's label, or the end of a frame."""
    start = marks.passage.line_start(span.start, 200)
    mark = marks.get(number)
    if not mark:
        return start
    return max(start, mark.start if mark.is_label else mark.end)


def _belongs_to_mark(marks: Marks, number: int, span: TextSpan) -> bool:
    """A message that is only quoted in the prose after a traceback has nothing to do with its frames."""
    mark = marks.get(number)
    if not mark or span.start - mark.end >= _LONGEST_MESSAGE:
        return False
    return "\n\n\n" not in marks.passage.text[mark.end : span.start]


def _own_errors(marks: Marks) -> Iterator[int]:
    for number, mark in enumerate(marks.all):
        if mark.kind == "error" and mark.start in marks.passage.own and not marks.is_wrapper(number):
            yield number


def _error_line(marks: Marks, number: int) -> str:
    mark = marks.all[number]
    end = min(marks.passage.line_end(mark.end), marks.text_end(number))
    return marks.passage.text[mark.start : end]


def _is_raised_from_known(marks: Marks, number: int, by_mark: OccurrencesByMark) -> bool:
    first = max(marks.chain(number).start, number - _MOST_MARKS_TO_A_ROOT_CAUSE)
    passed_a_known_one = False
    for earlier in range(first, number):
        if earlier in by_mark:
            passed_a_known_one = True
        if passed_a_known_one and marks.all[earlier].kind == "cause":
            return True
    return False


def _group_by_message(occurrences: list[Occurrence]) -> list[list[Occurrence]]:
    """Drops the general where the specific was found, and groups those that share a message."""
    first_by_pattern: dict[RulePattern, Occurrence] = {}
    for occurrence in occurrences:
        first_by_pattern.setdefault(occurrence.pattern, occurrence)
    distinct = list(first_by_pattern.values())
    groups: list[list[Occurrence]] = []
    for occurrence in sorted(distinct, key=lambda occurrence: occurrence.span.start):
        if not any(occurrence.pattern.is_more_general_than(pattern) for pattern in first_by_pattern):
            _add_to_its_group(groups, occurrence)
    return groups or [distinct]


def _add_to_its_group(groups: list[list[Occurrence]], occurrence: Occurrence) -> None:
    for group in groups:
        if _share_a_message(group[0], occurrence):
            group.append(occurrence)
            return
    groups.append([occurrence])


def _share_a_message(first: Occurrence, second: Occurrence) -> bool:
    overlap = first.span.start < second.span.end and second.span.start < first.span.end
    return overlap or first.pattern.covers(second.pattern)


def _possible_cause(marks: Marks, number: int, pattern: RulePattern, words: frozenset[str]) -> PossibleCause:
    if not pattern.rule.wordings:
        return PossibleCause(pattern, pattern.rule.message, likeness=0.5)
    causes = []
    for wording in pattern.rule.wordings:
        causes.append(PossibleCause(pattern, wording.message, _likeness(marks, number, wording, words)))
    return max(causes, key=lambda cause: cause.likeness)


def _likeness(marks: Marks, number: int, wording: Wording, words: frozenset[str]) -> float:
    """The share of a measured message's words that the log has, with a half more for the same innermost frame."""
    measured = _words(wording.message)
    shared = len(measured & words)
    likeness = shared / max(len(measured), 1)
    # Of two messages that are there in full, the longer says more.
    likeness += shared / 1000
    if marks.frame(number - 1) and is_origin(marks, number - 1, wording):
        likeness += 0.5
    return likeness


@lru_cache(1024)
def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall("[a-z]{2,}", text.lower()))

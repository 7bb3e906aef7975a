"""Recognises messages that were cut off: all that is left of one is part of a measured message."""

import re
from collections.abc import Container, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from harness.diagnose.marks import NO_MARK, Marks
from harness.diagnose.occurrences import OTHER_LIBRARY, Occurrence
from harness.diagnose.passage import TextSpan, squash
from harness.diagnose.patterns import RulePattern

# In letters.
_SHORTEST_FRAGMENT = 28
_SHORTEST_AFTER_ITS_TYPE = 15
# A fragment that more repros share says nothing.
_MOST_REPROS = 3
# A closing quote or a full stop shows that the last word is whole, and so does a missing module's bare name.
_WHOLE_LAST_WORD = re.compile(r"(?:\w['\"`)!]+\.?|\w\.|No module named [\w.]+)$")
_DOTTED_WORD = re.compile(r"\w+(?:\.\w+)*")


class _MeasuredMessage(NamedTuple):
    pattern: RulePattern
    letters: str


class FragmentFinder:
    """Compares the first line of a message, by its letters alone, with every measured message."""

    def __init__(self, patterns: Sequence[RulePattern]) -> None:
        self._messages: list[_MeasuredMessage] = []
        for pattern in patterns:
            if not pattern.is_generic and not pattern.is_other_wording:
                self._messages += [_MeasuredMessage(pattern, _letters(message)) for message in pattern.messages]
        # A long log repeats its messages.
        self._patterns_with = lru_cache(1024)(self._find_patterns_with)

    def find(self, marks: Marks, recognised: Container[int]) -> list[Occurrence]:
        """Looks after each label, and at the log's opening, but not after the marks that are `recognised`."""
        passage = marks.passage
        occurrences: list[Occurrence] = []
        for number, mark in enumerate(marks.all):
            if mark.is_label and number not in recognised and mark.end in passage.own:
                occurrences += self._find_in_line(marks, number, mark.end, type_name=mark.text)
        if NO_MARK not in recognised and passage.own.start == 0:
            first_word = len(passage.text) - len(passage.text.lstrip())
            occurrences += self._find_in_line(marks, NO_MARK, first_word, type_name="")
        return occurrences

    def _find_in_line(self, marks: Marks, number: int, start: int, type_name: str) -> Iterator[Occurrence]:
        text = marks.passage.text
        message_end = marks.text_end(number)
        line_end = min(marks.passage.line_end(start), message_end)
        line = text[start:line_end].strip()
        # Such a line was not cut off: its message goes on below.
        if line.endswith(":") and text[line_end:message_end].strip():
            return
        for pattern in self._patterns_with(_letters(line), type_name):
            if pattern.has_option_misspelt_in(line) or _has_all_its_words(pattern, line):
                continue
            if _has_its_sizes(pattern, line) and _may_be_cut_from(pattern, line):
                yield Occurrence(pattern, TextSpan(start, line_end))

    def _find_patterns_with(self, fragment: str, type_name: str) -> list[RulePattern]:
        if len(fragment) < _SHORTEST_AFTER_ITS_TYPE or OTHER_LIBRARY.search(type_name):
            return []
        by_repro = {}
        for message in self._messages:
            if _is_part_of(message, fragment, type_name) and _is_telling(message, fragment):
                by_repro[message.pattern.repro.id] = message.pattern
        if len(by_repro) > _MOST_REPROS:
            return []
        return list(by_repro.values())


def _is_part_of(message: _MeasuredMessage, fragment: str, type_name: str) -> bool:
    """After the name of a type, only a message's opening counts. After its own type, a shorter one will do."""
    if fragment not in message.letters:
        return False
    is_long = len(fragment) >= _SHORTEST_FRAGMENT
    if not type_name:
        return is_long
    is_own_type = type_name.endswith(message.pattern.rule.type)
    return message.letters.startswith(fragment) and (is_long or is_own_type)


def _is_telling(message: _MeasuredMessage, fragment: str) -> bool:
    """Whether a fragment has a good part of what the rule names, and not just advice that many messages end with."""
    start = message.letters.index(fragment)
    end = start + len(fragment)
    pieces = [_letters(piece) for piece in message.pattern.pieces]
    covered = 0
    piece_end = 0
    for piece in pieces:
        piece_start = message.letters.find(piece, piece_end)
        piece_end = piece_start + len(piece)
        covered += max(min(end, piece_end) - max(start, piece_start), 0)
    return covered >= min(_SHORTEST_AFTER_ITS_TYPE, len("".join(pieces)))


def _has_all_its_words(pattern: RulePattern, line: str) -> bool:
    """Then nothing is cut off, and occurrences.py has found it to be another failure."""
    return all(piece in squash(line) for piece in pattern.pieces)


def _may_be_cut_from(pattern: RulePattern, line: str) -> bool:
    """A complete message is no fragment of one in which its last word goes on."""
    if not _WHOLE_LAST_WORD.search(line):
        return True
    last_word = _letters(_DOTTED_WORD.findall(line)[-1])
    words = _DOTTED_WORD.findall(" ".join(pattern.messages))
    return not last_word or last_word in map(_letters, words)


def _has_its_sizes(pattern: RulePattern, line: str) -> bool:
    """Fragments are compared without their digits, but nothing else tells a bug from an everyday error about sizes."""
    if not pattern.is_bug_with_size_error:
        return True
    return any(squash(line) in squash(wording.message) for wording in pattern.rule.wordings)


def _letters(text: str) -> str:
    return re.sub(r"\d", "", squash(text))

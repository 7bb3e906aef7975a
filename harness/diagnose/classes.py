"""Recognises an error by its class alone, where a repro lists that class and no rule has the message."""

from collections.abc import Container, Iterator, Sequence

from harness.diagnose.marks import Marks
from harness.diagnose.occurrences import Occurrence
from harness.diagnose.passage import TextSpan
from harness.diagnose.patterns import RulePattern


def find_by_class(patterns: Sequence[RulePattern], marks: Marks, recognised: Container[int]) -> Iterator[Occurrence]:
    """Takes the patterns of classes. Leaves out a failure of which any mark is `recognised`."""
    for chain in _chains_with_an_error(marks):
        if any(number in recognised for number in chain):
            continue
        errors = [marks.all[number] for number in chain if marks.all[number].kind == "error"]
        for pattern in patterns:
            named = [error for error in errors if f".{error.text}".endswith(f".{pattern.rule.message}")]
            if named and named[-1].end in marks.passage.own:
                # A wrapper's own line does not say what failed, and the last error's does.
                yield Occurrence(pattern, TextSpan(errors[-1].end, errors[-1].end))


def _chains_with_an_error(marks: Marks) -> list[range]:
    chains = [marks.chain(number) for number, mark in enumerate(marks.all) if mark.kind == "error"]
    return list(dict.fromkeys(chains))

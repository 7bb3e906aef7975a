"""How two outcomes of one script relate to each other."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from harness.core.outcome import Outcome
from harness.core.signature import is_rewording, signature
from harness.results.cell import Cell

ChangeKind = Literal["introduced", "fixed", "reworded", "returned", "changed"]


def compare(before: Cell, after: Cell) -> ChangeKind | None:
    """None if nothing changed. Never "returned", which takes the earlier releases to tell.

    A flaky cell's outcome is its failure, so it never counts as fixed.
    """
    if before.signature == after.signature:
        return None
    if not after.outcome.failed:
        return "fixed"
    if not before.outcome.failed:
        return "introduced"
    if is_rewording(before.outcome, after.outcome):
        return "reworded"
    return "changed"


def may_be_python(before: Cell, after: Cell) -> bool:
    """The two cells had different Pythons, and the repro expects something else of the second."""
    if before.column.python == after.column.python:
        return False
    with_other_python = before.column.model_copy(update={"python": after.column.python})
    return before.subject.expected(with_other_python) != before.expected


def is_same_failure(first: Outcome, second: Outcome) -> bool:
    return signature(first) == signature(second) or is_rewording(first, second)


@dataclass(frozen=True)
class FailureFamily:
    """One failure, in each of the wordings that it has had."""

    wordings: list[Outcome]

    def includes(self, outcome: Outcome) -> bool:
        return is_same_failure(self.wordings[0], outcome)


def group_into_families(failures: Iterable[Outcome]) -> list[FailureFamily]:
    families: list[FailureFamily] = []
    for failure in failures:
        for family in families:
            if family.includes(failure):
                family.wordings.append(failure)
                break
        else:
            families.append(FailureFamily([failure]))
    return families

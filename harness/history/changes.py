"""What counts as one error, and as a change from release to release. Pure, and shared by every command and page."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from harness.core.expectation import Rule
from harness.core.outcome import Outcome
from harness.core.signature import Signature, is_rewording, lacks_api, signature

ChangeKind = Literal["introduced", "fixed", "reworded", "returned", "changed"]


@dataclass(frozen=True)
class Reading:
    """An outcome, with what it means for the release that gave it."""

    outcome: Outcome
    # It is a failure, and not a correct refusal.
    is_affected: bool
    # The repro's rule for that build, if the outcome is a failure that it names.
    rule: Rule | None = None

    @classmethod
    def of(cls, outcome: Outcome, expected: Rule | None) -> "Reading":
        if not outcome.failed or expected is None or not expected.matches(outcome):
            return cls(outcome, is_affected=outcome.failed)
        is_refusal = any(way.refusal and way.matches(outcome) for way in expected.alternatives)
        return cls(outcome, is_affected=not is_refusal, rule=expected)

    @cached_property
    def signature(self) -> Signature:
        return signature(self.outcome)

    @property
    def is_refusal(self) -> bool:
        return self.outcome.failed and not self.is_affected

    def could_as_well_be(self, other: "Reading") -> bool:
        """Whether its rule lists both under `any_of`, so that chance decides between them."""
        if self.rule is None or not self.rule.any_of:
            return False
        return other.outcome.failed and self.rule.matches(other.outcome)


@dataclass(frozen=True)
class Difference:
    """Two positions whose readings differ, with no reading between them."""

    before: int
    after: int
    kind: ChangeKind


def compare_readings(before: Reading, after: Reading) -> ChangeKind | None:
    """None if nothing changed. Never "returned", which takes the earlier releases to tell."""
    if before.is_affected != after.is_affected:
        return "introduced" if after.is_affected else "fixed"
    if before.signature == after.signature:
        return None
    if before.could_as_well_be(after) or after.could_as_well_be(before):
        return None
    return "reworded" if is_rewording(before.outcome, after.outcome) else "changed"


def is_same_error(first: Reading, second: Reading) -> bool:
    return compare_readings(first, second) in (None, "reworded")


def find_differences(readings: Mapping[int, Reading]) -> list[Difference]:
    """Takes the readings by position, oldest first. A position that tells nothing is left out."""
    differences = []
    earlier: list[Reading] = []
    for before, after in pairwise(readings):
        earlier.append(readings[before])
        kind = compare_readings(readings[before], readings[after])
        if kind == "introduced" and any(is_same_error(reading, readings[after]) for reading in earlier):
            kind = "returned"
        if kind is not None:
            differences.append(Difference(before, after, kind))
    return differences


def count_before_the_api(readings: Iterable[Reading]) -> int:
    """How many of the oldest only lack an API that the script needs. That is no failure, unless a rule names it."""
    count = 0
    for reading in readings:
        if reading.rule is not None or not lacks_api(reading.outcome):
            break
        count += 1
    return count

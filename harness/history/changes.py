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
    # What a repro expects of that build.
    rule: Rule | None = None

    @classmethod
    def of(cls, outcome: Outcome, rule: Rule | None) -> "Reading":
        return cls(outcome, outcome.failed and not is_right_to_refuse(outcome, rule), rule)

    @cached_property
    def signature(self) -> Signature:
        return signature(self.outcome)

    @property
    def is_refusal(self) -> bool:
        return self.outcome.failed and not self.is_affected

    @property
    def is_expected(self) -> bool:
        return self.rule is not None and self.rule.matches(self.outcome)

    def could_as_well_be(self, other: "Reading") -> bool:
        """Whether its rule lists both failures under `any_of`, so that chance decides between them."""
        if self.rule is None or not self.rule.any_of:
            return False
        return all(outcome.failed and self.rule.matches(outcome) for outcome in (self.outcome, other.outcome))


@dataclass(frozen=True)
class Difference:
    """Two positions whose readings differ, with no reading between them."""

    before: int
    after: int
    kind: ChangeKind


def is_right_to_refuse(outcome: Outcome, rule: Rule | None) -> bool:
    if rule is None:
        return False
    return any(way.refusal and way.matches(outcome) for way in rule.alternatives)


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
        if not lacks_api(reading.outcome) or reading.is_expected:
            break
        count += 1
    return count

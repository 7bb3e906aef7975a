"""Holds what happened against what was expected. A verdict is worked out each time, and never stored."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from harness.core.expectation import Rule
from harness.core.outcome import Outcome, worst
from harness.core.signature import describe, interference, signature

Verdict = Literal["expected", "surprise", "flaky", "inconclusive", "none"]


class Rate(NamedTuple):
    """How many of a script's runs gave the outcome that stands for them."""

    occurrences: int
    runs: int

    def __str__(self) -> str:
        return f"{self.occurrences} of {self.runs} runs"


def rate_of(outcomes: Sequence[Outcome]) -> Rate:
    runs = sum(outcome.times for outcome in outcomes)
    if len(outcomes) == 1:
        return Rate(runs, runs)
    shown = signature(worst(outcomes))
    occurrences = sum(outcome.times for outcome in outcomes if signature(outcome) == shown)
    return Rate(occurrences, runs)


def verdict_on(outcomes: Sequence[Outcome], expected: Rule | None, workaround: Outcome | None) -> Verdict:
    """`outcomes` has several entries if repeated runs disagreed. A plain script has no `expected`."""
    outcome = worst(outcomes)
    matches = expected is not None and expected.matches(outcome)
    # A repro may be about a full disk, but never about being killed from outside.
    if interference(outcome) and not (matches and outcome.kind == "raises"):
        return "inconclusive"
    if _is_flaky(outcomes, expected):
        return "flaky"
    if outcome.kind == "not-run" or expected is None:
        return "none"
    if matches:
        return "expected"
    if doubt_about(outcome, workaround):
        return "inconclusive"
    return "surprise"


def doubt_about(outcome: Outcome, workaround: Outcome | None) -> str | None:
    """Why an unexpected outcome cannot be put down to torch."""
    # A workaround that only gives the repro's warning still shows the environment to be sound.
    if workaround and workaround.kind not in ("ok", "warns"):
        return f"the workaround fails here too, with {describe(workaround)}"
    return interference(outcome)


def _is_flaky(outcomes: Sequence[Outcome], expected: Rule | None) -> bool:
    rate = rate_of(outcomes)
    if rate.occurrences == rate.runs:
        return False
    if expected is None or not expected.any_of:
        return True
    # A script that fails on every run, in the ways that its rule lists, does just what is expected of it.
    return not all(outcome.failed and expected.matches(outcome) for outcome in outcomes)

"""One cell of the table: what a subject did in one column, beside what was expected of it."""

from dataclasses import dataclass
from functools import cached_property

from harness.catalog.subject import Subject
from harness.core.builds import Column
from harness.core.exception_line import with_exception_line
from harness.core.expectation import Rule
from harness.core.outcome import Observation, Outcome, worst
from harness.core.signature import Signature, interference, signature
from harness.core.verdict import Rate, Verdict, doubt_about, rate_of, verdict_on


@dataclass(frozen=True)
class Cell:
    subject: Subject
    column: Column
    observation: Observation
    # Only where the script failed.
    workaround: Observation | None = None
    # The observation is from an earlier run on this machine.
    reused: bool = False
    # The script should have run here, and could not.
    obstructed: bool = False

    @cached_property
    def outcomes(self) -> tuple[Outcome, ...]:
        """More than one if repeated runs disagreed."""
        return self._outcomes_of(self.observation)

    @cached_property
    def outcome(self) -> Outcome:
        """The one that the table shows: a failure, if any run failed."""
        return worst(self.outcomes)

    @cached_property
    def signature(self) -> Signature:
        return signature(self.outcome)

    @cached_property
    def rate(self) -> Rate:
        return rate_of(self.outcomes)

    @cached_property
    def workaround_outcome(self) -> Outcome | None:
        if self.workaround is None:
            return None
        return worst(self._outcomes_of(self.workaround))

    @cached_property
    def expected(self) -> Rule | None:
        return self.subject.expected(self.column)

    @cached_property
    def as_expected(self) -> bool:
        if self.expected is None:
            return True
        if not self.expected.any_of:
            return self.expected.matches(self.outcome)
        # One listed way of failing does not excuse another that is not listed.
        failures = [outcome for outcome in self.outcomes if outcome.failed and not interference(outcome)]
        return all(self.expected.matches(outcome) for outcome in failures or [self.outcome])

    @cached_property
    def verdict(self) -> Verdict:
        if self.obstructed:
            return "inconclusive"
        return verdict_on(self.outcomes, self.expected, self.workaround_outcome)

    @property
    def is_unexpected(self) -> bool:
        """A surprise, or a flaky failure that is not the expected one."""
        if self.verdict == "flaky":
            return not self.as_expected
        return self.verdict == "surprise"

    @property
    def sort_of_surprise(self) -> str:
        if not self.outcome.failed:
            return "newly passing"
        if self.expected and self.expected.ok:
            return "newly failing"
        return "failing differently"

    @property
    def doubt(self) -> str | None:
        """Why an unexpected outcome cannot be put down to torch."""
        if self.obstructed:
            return self.outcome.message
        return doubt_about(self.outcome, self.workaround_outcome)

    def _outcomes_of(self, observation: Observation) -> tuple[Outcome, ...]:
        outcomes = [with_exception_line(outcome) for outcome in observation.outcomes]
        return tuple(self.subject.with_named_warning(outcome) for outcome in outcomes)

"""What a bisection answers."""

from dataclasses import dataclass

from harness.bisect.transition import Transition
from harness.environments.candidates import Candidates
from harness.util.errors import HarnessError


class NoAnswerError(HarnessError):
    """One range shows no change. The message becomes the result's remark."""

    exit_code = 1


class MisnamedBoundError(NoAnswerError):
    """The build named good fails, or the one named bad passes. Nothing further is searched."""


@dataclass(frozen=True)
class BisectResult:
    # The builds that the transitions were found among.
    candidates: Candidates
    # Oldest first.
    transitions: tuple[Transition, ...] = ()
    # The last of the transitions, narrowed to two nightlies.
    nightly: Transition | None = None
    # Why something is missing.
    remark: str = ""
    # A bound contradicts its name.
    is_misnamed: bool = False
    # A build that might have given an answer could not be run.
    is_incomplete: bool = False

    @property
    def all_transitions(self) -> tuple[Transition, ...]:
        if self.nightly is None:
            return self.transitions
        return (*self.transitions, self.nightly)

    @property
    def exit_code(self) -> int:
        if self.transitions:
            return 0
        return HarnessError.exit_code if self.is_incomplete else NoAnswerError.exit_code

"""What a bisection answers."""

from dataclasses import dataclass

from harness.bisect.transition import Transition
from harness.environments.candidates import Candidates
from harness.util.errors import HarnessError


class NoAnswerError(HarnessError):
    """One range shows no change. The message becomes the result's remark."""

    exit_code = 1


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

    @property
    def all_transitions(self) -> tuple[Transition, ...]:
        if self.nightly is None:
            return self.transitions
        return (*self.transitions, self.nightly)

    @property
    def exit_code(self) -> int:
        return 0 if self.transitions else NoAnswerError.exit_code

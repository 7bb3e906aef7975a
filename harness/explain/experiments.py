"""An experiment runs the script in one build, with some units moved in from the other."""

import logging
import time
from collections.abc import Sequence

from harness.core.outcome import Outcome
from harness.core.signature import describe
from harness.explain.installed_code import UnitId
from harness.explain.likeness import is_flipped, is_same_outcome
from harness.explain.moving import MoveMethod, plan_move
from harness.explain.transplant import Transplant
from harness.util.workers import Workers

log = logging.getLogger(__name__)

# An experiment may take this many times as long as a plain run, and so many seconds more.
_ALLOWED_SLOWDOWN = 5
_EXTRA_SECONDS = 20
_MOST_UNITS_LOGGED = 3


class OutOfTimeError(Exception):
    """The search has used up its budget."""


class Experiments:
    """Runs the experiments of one transplant, and remembers their outcomes."""

    def __init__(self, transplant: Transplant, jobs: int, deadline: float) -> None:
        self.transplant = transplant
        self._jobs = jobs
        self._deadline = deadline
        self._outcomes: dict[tuple[frozenset[UnitId], MoveMethod], Outcome] = {}
        # The units that were the only chosen one in some experiment.
        self.tried_alone: set[UnitId] = set()

    @property
    def count(self) -> int:
        return len(self._outcomes)

    def outcome(self, chosen: Sequence[UnitId], method: MoveMethod, without: Sequence[UnitId] = ()) -> Outcome:
        """With the chosen units moved, and all their helpers but those in `without`."""
        moved = self.transplant.with_helpers(chosen, without)
        key = (frozenset(moved), method)
        if len(chosen) == 1:
            self.tried_alone.update(chosen)
        if key not in self._outcomes:
            outcome = self._run(moved, method)
            self._outcomes[key] = outcome
            what = _describe_move(chosen, moved)
            log.info("%s move %s of %s: %s", method.value, self.transplant, what, self._describe_effect(outcome))
        return self._outcomes[key]

    def flips(self, chosen: Sequence[UnitId], method: MoveMethod, without: Sequence[UnitId] = ()) -> bool:
        """Whether the destination then gives the origin's outcome."""
        return self._is_flipped(self.outcome(chosen, method, without))

    def changes_nothing(self, chosen: Sequence[UnitId], method: MoveMethod) -> bool:
        return is_same_outcome(self.outcome(chosen, method), self.transplant.destination.outcome)

    def first_flipping(self, candidates: list[list[UnitId]], method: MoveMethod) -> list[UnitId] | None:
        """Tries several at a time. Only this looks at the deadline, so what was found can always be confirmed."""
        with Workers(self._jobs) as workers:
            for start in range(0, len(candidates), self._jobs):
                if time.monotonic() > self._deadline:
                    raise OutOfTimeError
                batch = candidates[start : start + self._jobs]
                futures = [workers.submit(self.flips, candidate, method) for candidate in batch]
                flipped = [future.result() for future in futures]
                if any(flipped):
                    return batch[flipped.index(True)]
        return None

    def _is_flipped(self, outcome: Outcome) -> bool:
        return is_flipped(outcome, self.transplant.origin.outcome, self.transplant.destination.outcome)

    def _run(self, moved: list[UnitId], method: MoveMethod) -> Outcome:
        plan = plan_move(self.transplant, moved, method)
        runner = self.transplant.destination.runner
        return runner.run(plan, fresh=method is MoveMethod.EXACT, seconds=self._time_limit()).outcome

    def _time_limit(self) -> float | None:
        """A transplant can make the script hang, which is not worth the subject's whole time limit."""
        origin = self.transplant.origin.outcome
        destination = self.transplant.destination.outcome
        if destination.kind == "hang":
            return None
        return _EXTRA_SECONDS + _ALLOWED_SLOWDOWN * max(origin.seconds, destination.seconds)

    def _describe_effect(self, outcome: Outcome) -> str:
        if self._is_flipped(outcome):
            return f"flips the outcome to {describe(outcome)}"
        if is_same_outcome(outcome, self.transplant.destination.outcome):
            return "changes nothing"
        return f"gives neither build's outcome, but {describe(outcome)}"


def _describe_move(chosen: Sequence[UnitId], moved: Sequence[UnitId]) -> str:
    text = ", ".join(str(unit_id) for unit_id in chosen[:_MOST_UNITS_LOGGED])
    if len(chosen) > _MOST_UNITS_LOGGED:
        text += f" and {len(chosen) - _MOST_UNITS_LOGGED} more"
    if len(moved) > len(chosen):
        text += f" ({len(moved)} units with helpers)"
    return text

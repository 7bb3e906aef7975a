"""From units whose move flips the outcome to a proof: cut down, and confirmed in a fresh process."""

from dataclasses import dataclass, replace
from functools import partial

from harness.core.outcome import Outcome
from harness.explain.experiments import Experiments, OutOfTimeError
from harness.explain.installed_code import UnitId
from harness.explain.minimise import smaller_subsets
from harness.explain.moving import MoveMethod
from harness.explain.transplant import Transplant

_MOST_HELPERS_QUESTIONED = 8


@dataclass(frozen=True)
class Proof:
    """Units whose move gives the destination the origin's outcome."""

    transplant: Transplant
    chosen: list[UnitId]
    # False if time ran out while it was being cut down.
    minimal: bool = True
    # Helpers that it works without.
    unneeded: tuple[UnitId, ...] = ()
    # That of the fresh process which confirmed it.
    outcome: Outcome | None = None

    @property
    def helpers(self) -> list[UnitId]:
        moved = self.transplant.with_helpers(self.chosen, self.unneeded)
        return [unit_id for unit_id in moved if unit_id not in self.chosen]

    @property
    def helpers_that_ran(self) -> list[UnitId]:
        """A whole file counts, because importing it runs it."""
        ran = self.transplant.origin.ran
        return [helper for helper in self.helpers if helper in ran or helper.is_whole_file]


def prove_any(experiments: Experiments, candidates: list[list[UnitId]], method: MoveMethod) -> Proof | None:
    """The proof from the first candidate that flips the outcome, and still does when it is moved exactly."""
    while flipping := experiments.first_flipping(candidates, method):
        proof = _cut_down(experiments, flipping, method)
        leaner = _without_unneeded_helpers(experiments, proof, method)
        for attempt in (leaner, proof):
            if experiments.flips(attempt.chosen, MoveMethod.EXACT, attempt.unneeded):
                outcome = experiments.outcome(attempt.chosen, MoveMethod.EXACT, attempt.unneeded)
                return replace(attempt, outcome=outcome)
        candidates = candidates[candidates.index(flipping) + 1 :]
    return None


def _cut_down(experiments: Experiments, flipping: list[UnitId], method: MoveMethod) -> Proof:
    first_flipping = partial(experiments.first_flipping, method=method)
    smallest = flipping
    try:
        for smaller in smaller_subsets(flipping, first_flipping):
            smallest = smaller
    except OutOfTimeError:
        return Proof(experiments.transplant, smallest, minimal=False)
    return Proof(experiments.transplant, smallest)


def _without_unneeded_helpers(experiments: Experiments, proof: Proof, method: MoveMethod) -> Proof:
    """Helpers are found by their names, so some may not be needed."""
    questioned = proof.helpers_that_ran[-_MOST_HELPERS_QUESTIONED:]
    for helper in reversed(questioned):
        unneeded = (*proof.unneeded, helper)
        if experiments.flips(proof.chosen, method, unneeded):
            proof = replace(proof, unneeded=unneeded)
    return proof

"""Looks for the smallest set of changes that flips the outcome, trying what is cheap and likely first."""

import logging
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum

from harness.explain.experiments import Experiments, OutOfTimeError
from harness.explain.installed_code import WHOLE_FILE, UnitId, group_by_file
from harness.explain.moving import MoveMethod
from harness.explain.proof import Proof, prove_any
from harness.explain.tracing import TracedBuild
from harness.explain.transplant import Transplant

log = logging.getLogger(__name__)

# How many units are tried singly in one direction before the other direction is tried.
_UNITS_PER_ROUND = 16
_MOST_UNITS_LEFT_OUT = 8
# Only so few can all be moved without breaking something else.
_MOST_CHANGES_MOVED_EXACTLY = 40
# Each exact move takes a fresh process.
_MOST_SINGLE_EXACT_MOVES = 4


class SearchEnd(Enum):
    """Why a search ended without a proof."""

    RULED_OUT = "moving all that can be moved changes nothing"
    OUT_OF_TIME = "the budget is used up"
    EXHAUSTED = "nothing is left to try"


@dataclass(frozen=True)
class NoProof:
    """How far a search got."""

    end: SearchEnd
    moves: int = 0
    # How many changes were never moved on their own, in either direction.
    not_tried_alone: int = 0


@dataclass(frozen=True)
class _Direction:
    """A transplant's experiments, and the changes that it can move, the likeliest first."""

    experiments: Experiments
    movable: list[UnitId]


def search_for_proof(
    good: TracedBuild, bad: TracedBuild, changes: Sequence[UnitId], jobs: int, budget: float
) -> Proof | NoProof:
    if not changes:
        return NoProof(SearchEnd.RULED_OUT)
    directions = _directions(good, bad, changes, jobs, budget)
    result = _first_result(directions, len(changes))
    if isinstance(result, Proof):
        return result
    log.info("no proof: %s", result.value)
    moves = sum(direction.experiments.count for direction in directions)
    not_tried = [unit_id for unit_id in changes if not _was_tried_alone(unit_id, directions)]
    return NoProof(result, moves, len(not_tried))


def _first_result(directions: list[_Direction], change_count: int) -> Proof | SearchEnd:
    try:
        for result in _attempts(directions, change_count):
            if result is not None:
                return result
    except OutOfTimeError:
        return SearchEnd.OUT_OF_TIME
    return SearchEnd.EXHAUSTED


def _was_tried_alone(unit_id: UnitId, directions: list[_Direction]) -> bool:
    return any(unit_id in direction.experiments.tried_alone for direction in directions)


def _directions(
    good: TracedBuild, bad: TracedBuild, changes: Sequence[UnitId], jobs: int, budget: float
) -> list[_Direction]:
    transplants = [Transplant(origin=good, destination=bad), Transplant(origin=bad, destination=good)]
    movable_by_transplant = {transplant: transplant.movable(changes) for transplant in transplants}
    deadline = time.monotonic() + budget
    directions = []
    for transplant, movable in movable_by_transplant.items():
        log.info("units that can be moved %s: %d", transplant, len(movable))
        if movable:
            directions.append(_Direction(Experiments(transplant, jobs, deadline), movable))
    return directions


def _attempts(directions: list[_Direction], change_count: int) -> Iterator[Proof | SearchEnd | None]:
    """The order of the search. An attempt is made only when its result is asked for, and None settles nothing."""
    for direction in directions:
        yield _try_singly(direction, start=0)
        yield _try_all_quickly(direction)
    if change_count <= _MOST_CHANGES_MOVED_EXACTLY:
        for direction in directions:
            yield _try_all_exactly(direction)
    for direction in directions:
        yield _try_file_by_file(direction)
    most_movable = max((len(direction.movable) for direction in directions), default=0)
    for start in range(_UNITS_PER_ROUND, most_movable, _UNITS_PER_ROUND):
        for direction in directions:
            yield _try_singly(direction, start)
    for direction in directions:
        yield _try_singly_and_exactly(direction, direction.movable)
        yield _try_singly_and_exactly(direction, _movable_files(direction))


def _try_singly(direction: _Direction, start: int) -> Proof | None:
    unit_ids = direction.movable[start : start + _UNITS_PER_ROUND]
    candidates = [[unit_id] for unit_id in unit_ids]
    return prove_any(direction.experiments, candidates, MoveMethod.QUICK)


def _try_all_quickly(direction: _Direction) -> Proof | None:
    unit_ids = _without_breaking_units(direction.experiments, direction.movable)
    return prove_any(direction.experiments, [unit_ids], MoveMethod.QUICK)


def _try_all_exactly(direction: _Direction) -> Proof | SearchEnd | None:
    experiments = direction.experiments
    proof = prove_any(experiments, [direction.movable], MoveMethod.EXACT)
    if proof:
        return proof
    unchanged = experiments.changes_nothing(direction.movable, MoveMethod.EXACT)
    if unchanged and _has_every_file_that_ran(experiments.transplant):
        return SearchEnd.RULED_OUT
    return None


def _try_file_by_file(direction: _Direction) -> Proof | None:
    candidates = list(group_by_file(direction.movable).values())
    return prove_any(direction.experiments, candidates, MoveMethod.QUICK)


def _try_singly_and_exactly(direction: _Direction, unit_ids: list[UnitId]) -> Proof | None:
    candidates = [[unit_id] for unit_id in unit_ids[:_MOST_SINGLE_EXACT_MOVES]]
    return prove_any(direction.experiments, candidates, MoveMethod.EXACT)


def _movable_files(direction: _Direction) -> list[UnitId]:
    whole_files = [UnitId(file, WHOLE_FILE) for file in group_by_file(direction.movable)]
    return direction.experiments.transplant.movable(whole_files)


def _has_every_file_that_ran(transplant: Transplant) -> bool:
    """If the destination lacks a file that ran in the origin, it may never have reached the moved code."""
    return all(transplant.destination.code.has_file(unit_id.file) for unit_id in transplant.origin.ran)


def _without_breaking_units(experiments: Experiments, unit_ids: list[UnitId]) -> list[UnitId]:
    """All of them, less those that break the destination in a way of their own."""
    for _ in range(_MOST_UNITS_LEFT_OUT):
        if experiments.first_flipping([unit_ids], MoveMethod.QUICK):
            break
        if len(unit_ids) == 1 or experiments.changes_nothing(unit_ids, MoveMethod.QUICK):
            break
        traceback = experiments.outcome(unit_ids, MoveMethod.QUICK).traceback
        breaking = _innermost_in_traceback(unit_ids, traceback)
        if breaking is None:
            break
        log.info("leaving out %s, which fails when it is moved", breaking)
        unit_ids = [unit_id for unit_id in unit_ids if unit_id != breaking]
    return unit_ids


def _innermost_in_traceback(unit_ids: list[UnitId], traceback: str) -> UnitId | None:
    """Moved code has line numbers of its own, so this goes by names."""
    frames = [line for line in traceback.split("\n") if line.startswith("  File ")]
    for frame in reversed(frames):
        for unit_id in unit_ids:
            if f'"{unit_id.file}"' in frame and frame.endswith(f" in {unit_id.short_name}"):
                return unit_id
    return None

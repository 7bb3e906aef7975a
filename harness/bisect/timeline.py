"""Every change in a run of releases that were all measured. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from harness.bisect.criteria import ByExample, ByRewording, Criterion, TransitionKind, is_worth_hunting
from harness.bisect.search import Side, conclusive_positions
from harness.core.outcome import Outcome
from harness.core.signature import is_rewording, lacks_api


@dataclass(frozen=True)
class ChangePoint:
    """Two positions that a criterion tells apart. With the trials and the cause, it becomes a Transition."""

    before: int
    after: int
    kind: TransitionKind
    criterion: Criterion


def change_points(outcomes: Sequence[Outcome], criterion: Criterion | None) -> list[ChangePoint]:
    """Oldest first. With no criterion, each distinct failure is followed in turn, and hides the others."""
    start = _first_position_that_counts(outcomes, criterion)
    criteria = _distinct_failures(outcomes[start:]) if criterion is None else [criterion]
    changes: list[ChangePoint] = []
    for followed in criteria:
        changes += _follow(followed, outcomes, start)
    return sorted(changes, key=lambda change: (change.before, change.after))


def _first_position_that_counts(outcomes: Sequence[Outcome], criterion: Criterion | None) -> int:
    """An API that does not exist yet is no failure, unless the user says that it is. One that disappears later is."""
    before_the_api = list(takewhile(_may_predate_the_api, outcomes))
    if criterion is not None and criterion.accepts_missing_api(before_the_api):
        return 0
    return len(before_the_api)


def _may_predate_the_api(outcome: Outcome) -> bool:
    return lacks_api(outcome) or outcome.kind == "not-run"


def _distinct_failures(outcomes: Sequence[Outcome]) -> list[Criterion]:
    criteria: list[Criterion] = []
    for outcome in outcomes:
        is_new = not any(criterion.finds(outcome) for criterion in criteria)
        if is_new and is_worth_hunting(outcome):
            criteria.append(ByExample(outcome))
    return criteria


def _follow(criterion: Criterion, outcomes: Sequence[Outcome], start: int) -> Iterator[ChangePoint]:
    sides = {position: criterion.side(outcomes[position]) for position in range(start, len(outcomes))}
    was_fixed = False
    for before, after in pairwise(conclusive_positions(sides)):
        if sides[before] != sides[after]:
            kind = "returned" if was_fixed else criterion.transition_kind(sides[before])
            yield ChangePoint(before, after, kind, criterion)
            was_fixed = sides[after] is Side.GOOD
        elif sides[before] is Side.BAD:
            old = criterion.as_shown(outcomes[before])
            new = criterion.as_shown(outcomes[after])
            if is_rewording(old, new):
                yield ChangePoint(before, after, "reworded", ByRewording(bad_wording=new, good_wording=old))

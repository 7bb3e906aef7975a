"""Every change in a run of releases that were all measured. Pure."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Literal

from harness.bisect.criteria import Hunt
from harness.bisect.search import Side
from harness.core.outcome import Outcome
from harness.core.signature import interference, is_rewording, lacks_api

ChangeKind = Literal["introduced", "fixed", "reworded", "returned"]


@dataclass(frozen=True)
class Change:
    before: int
    after: int
    kind: ChangeKind
    hunt: Hunt


def changes(outcomes: Sequence[Outcome], hunt: Hunt) -> list[Change]:
    """Oldest first. With nothing hunted, each distinct failure is followed in turn, and hides the others."""
    # An API that does not exist yet is no failure, unless the user says that it is. One that disappears later is.
    leading = list(takewhile(lambda outcome: lacks_api(outcome) or outcome.kind == "not-run", outcomes))
    start = 0 if hunt.text or any(each is hunt.example for each in leading) else len(leading)
    hunts = [hunt] if hunt else _failures(outcomes[start:])
    found = [change for each in hunts for change in _follow(outcomes, start, each)]
    return sorted(found, key=lambda change: (change.before, change.after))


def _failures(outcomes: Sequence[Outcome]) -> list[Hunt]:
    hunts: list[Hunt] = []
    for outcome in outcomes:
        if outcome.failed and not interference(outcome) and not any(each.finds(outcome) for each in hunts):
            hunts.append(Hunt(outcome))
    return hunts


def _follow(outcomes: Sequence[Outcome], start: int, hunt: Hunt) -> Iterator[Change]:
    sides = ((position, hunt.side(outcomes[position])) for position in range(start, len(outcomes)))
    seen = False
    for (before, was), (after, now) in pairwise(each for each in sides if each[1].conclusive):
        seen = seen or was is Side.BAD
        old, new = hunt.view(outcomes[before]), hunt.view(outcomes[after])
        if was is Side.BAD and now is Side.GOOD:
            yield Change(before, after, "fixed", hunt)
        elif was is Side.GOOD and now is Side.BAD:
            yield Change(before, after, "returned" if seen else "introduced", hunt)
        elif was is Side.BAD and is_rewording(old, new):
            yield Change(before, after, "reworded", Hunt(new, other_wording=old))

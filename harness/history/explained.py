"""How much of the table `explain` has accounted for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from harness.history.timeline import History


@dataclass(frozen=True)
class ExplainedCounts:
    """The changes that could be explained, and how many of them got each verdict."""

    changes: int
    proven: int
    native: int
    not_found: int

    @property
    def tried(self) -> int:
        return self.proven + self.native + self.not_found

    @property
    def not_tried(self) -> int:
        return self.changes - self.tried


def count_explained(histories: Iterable[History]) -> ExplainedCounts:
    changes = 0
    verdicts: Counter[str] = Counter()
    for history in histories:
        changes += len(history.explainable)
        verdicts.update(explanation.verdict for explanation in history.explanations)
    return ExplainedCounts(changes, verdicts["proven"], verdicts["native"], verdicts["not found"])

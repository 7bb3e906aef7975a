"""What a bisection is asked, once the options have been checked."""

from dataclasses import dataclass

from harness.bisect.criteria import ByText, Criterion
from harness.catalog.subject import Subject
from harness.core.bounds import Bounds
from harness.environments.sources import Sources


@dataclass(frozen=True)
class Question:
    subject: Subject
    bounds: Bounds
    # The text of --match.
    match: str = ""
    # Run every build, and report each change.
    every: bool = False
    # Where to look for nightlies, if the search is to go on to them.
    nightlies: Sources | None = None

    @property
    def criterion(self) -> Criterion | None:
        """None if it has to be learnt from a build that fails."""
        return ByText(self.match) if self.match else None

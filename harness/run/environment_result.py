"""What came of one environment in a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from harness.catalog.subject import Subject
from harness.core.builds import Column, Setup, Target
from harness.core.outcome import Observation, not_run
from harness.results.cell import Cell
from harness.util import host
from harness.util.errors import UnavailableError
from harness.util.progress import Progress


@dataclass(frozen=True)
class EnvironmentResult:
    target: Target
    column: Column
    # One for each subject, in their order.
    cells: list[Cell]
    # A skipped build does not exist for this platform. A failed one may.
    status: Literal["measured", "skipped", "failed"] = "measured"
    # Why it was skipped, or failed.
    reason: str = ""
    setups: Mapping[str, Setup] = field(default_factory=dict)

    def in_column(self, column: Column) -> "EnvironmentResult":
        cells = [replace(cell, column=column) for cell in self.cells]
        return replace(self, column=column, cells=cells)


# Measures these subjects in that column once more, in fresh processes.
MeasureAgain = Callable[[Column, Sequence[Subject]], EnvironmentResult]
# Called as soon as an environment has been measured, while it is still installed.
AfterEach = Callable[[EnvironmentResult, MeasureAgain], None]


def not_measured(
    target: Target, subjects: Sequence[Subject], problem: Exception, progress: Progress
) -> EnvironmentResult:
    """The result of an environment that could not be had. It tells the user so."""
    skipped = isinstance(problem, UnavailableError)
    progress.note(f"{target}: skipped." if skipped else f"{target}: could not be installed.")
    column = Column(env=str(target), source="", platform=host.PLATFORM, python="")
    observation = Observation(script="", date="", outcome=not_run(str(problem)))
    cells = [Cell(subject, column, observation, obstructed=not skipped) for subject in subjects]
    return EnvironmentResult(target, column, cells, "skipped" if skipped else "failed", str(problem))

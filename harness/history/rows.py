"""What one script did in each column, and which different failures are among that."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import Column
from harness.core.outcome import Outcome
from harness.core.signature import Signature, signature
from harness.results.cell import Cell


@dataclass(frozen=True)
class SubjectRow:
    """A row of the terminal's table, which shows plain scripts and commands as well as repros."""

    subject: Subject
    cells: dict[Column, Cell]

    @cached_property
    def failures(self) -> dict[Signature, Outcome]:
        """The first example of each different failure, from left to right."""
        failures: dict[Signature, Outcome] = {}
        for cell in self.cells.values():
            if cell.outcome.failed:
                failures.setdefault(cell.signature, cell.outcome)
        return failures

    def failure_index(self, outcome: Outcome) -> int | None:
        """Its position among `failures`. None for an outcome that is no failure."""
        if not outcome.failed:
            return None
        return list(self.failures).index(signature(outcome))


@dataclass(frozen=True)
class ReproRow(SubjectRow):
    """A row of the published table, which holds only the catalogue's repros."""

    subject: Repro

    @property
    def repro(self) -> Repro:
        return self.subject


def group_into_rows(cells: Iterable[Cell]) -> list[SubjectRow]:
    groups: dict[str, list[Cell]] = {}
    for cell in cells:
        groups.setdefault(cell.subject.id, []).append(cell)

    rows = []
    for group in groups.values():
        by_column = {cell.column: cell for cell in group}
        rows.append(SubjectRow(group[0].subject, by_column))
    return rows

"""How one repro's outcome changed from release to release. Nothing is said of a release that was not run."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from packaging.version import Version

from harness.core.outcome import Outcome
from harness.core.signature import is_rewording, signature
from harness.history.rows import Row
from harness.history.table import Series, Table
from harness.results.cell import Cell
from harness.results.explanations import Explanation

ChangeKind = Literal["introduced", "fixed", "reworded", "returned", "changed"]


@dataclass(frozen=True)
class Change:
    """`untested` holds the releases between the two sides, any of which may be where it really happened."""

    before: Cell
    after: Cell
    kind: ChangeKind
    untested: tuple[Version, ...] = ()

    @property
    def failure(self) -> Outcome:
        return self.before.outcome if self.kind == "fixed" else self.after.outcome

    @property
    def may_be_python(self) -> bool:
        """The repro expects something else of another Python, and the two sides had different ones."""
        metadata, column = self.before.subject.metadata, self.before.column
        if not metadata or column.python == self.after.column.python:
            return False
        moved = column.model_copy(update={"python": self.after.column.python})
        return metadata.expected(moved) != metadata.expected(column)


@dataclass(frozen=True)
class Strand:
    """A repro's measured cells in one or more series that never disagree."""

    series: tuple[Series, ...]
    cells: dict[Version, Cell]

    @property
    def title(self) -> str:
        return " and ".join(each.title for each in self.series)

    def agrees_with(self, other: "Strand") -> bool:
        shared = self.cells.keys() & other.cells.keys()
        return all(compare(self.cells[version], other.cells[version]) is None for version in shared)


@dataclass(frozen=True)
class AffectedRange:
    """The releases on which a repro fails, in builds that agree with each other."""

    # Which builds. Empty where that goes without saying.
    label: str
    # Such as "2.1.0 to 2.3.1". Empty if the repro fails on none.
    releases: str


@dataclass(frozen=True)
class History:
    row: Row
    table: Table

    @cached_property
    def strands(self) -> list[Strand]:
        """One, unless builds, Pythons or GPUs disagree, or an unusual series has measured what no other has."""
        found: list[Strand] = []
        for new in self._measured:
            main = found[0] if found and found[0].agrees_with(new) else None
            if main and new.series[0].ordinary:
                found[0] = Strand((*main.series, *new.series), dict(sorted((new.cells | main.cells).items())))
            elif not (main and new.cells.keys() <= main.cells.keys()):
                found.append(new)
        return found

    def label(self, strand: Strand) -> str:
        """Empty where it goes without saying."""
        is_usual = strand.series[0].ordinary and sum(each.series[0].ordinary for each in self.strands) == 1
        return "" if is_usual else strand.title

    @property
    def affected(self) -> list[AffectedRange]:
        found = []
        for strand in self.strands:
            failing = [version for version, cell in strand.cells.items() if cell.outcome.failed]
            found.append(AffectedRange(self.label(strand), self.table.ranges(failing)))
        return found

    def changes(self, strand: Strand) -> Iterator[Change]:
        seen: list[Outcome] = []
        for before, after in pairwise(strand.cells.values()):
            if kind := compare(before, after):
                seen += [before.outcome]
                again = kind == "introduced" and any(is_same_failure(after.outcome, each) for each in seen)
                between = (each for each in self.table.releases if before.column.version < each < after.column.version)
                yield Change(before, after, "returned" if again else kind, tuple(between))

    @property
    def explainable(self) -> list[Change]:
        """Where the failure comes or goes between neighbouring releases of one series."""
        changes = (change for strand in self.strands[:1] for change in self.changes(strand))
        near = (each for each in changes if not each.untested and each.before.column.series == each.after.column.series)
        return [each for each in near if each.kind in ("introduced", "fixed", "returned")]

    @cached_property
    def explanations(self) -> list[Explanation]:
        """Those that are stored for the changes as they stand now."""
        stored = self.table.explanations.of(self.row.repro)
        pairs = ((str(each.before.column.version), str(each.after.column.version)) for each in self.explainable)
        return [stored[pair] for pair in pairs if pair in stored]

    @cached_property
    def builds_differ(self) -> bool | None:
        """Between CPU and CUDA builds of one release. None if no release was run in both."""
        ordinary = [each for each in self._measured if each.series[0].ordinary]
        cpu, cuda = ([one for one in ordinary if one.series[0].columns[0].build == name] for name in ("cpu", "cuda"))
        pairs = [(one, other) for one in cpu for other in cuda if one.cells.keys() & other.cells.keys()]
        return any(not one.agrees_with(other) for one, other in pairs) if pairs else None

    @property
    def unmeasured(self) -> str | None:
        """What to say instead of a result, where there is none."""
        if self.strands:
            return None
        needs = self.row.repro.metadata and self.row.repro.metadata.requires.special_machine
        return f"reported, not measured (needs {needs})" if needs else "not measured"

    @property
    def workaround(self) -> str:
        failing = [cell for cell in self.row.cells.values() if cell.outcome.failed]
        ran = [(cell.column.env, cell.workaround_outcome.kind) for cell in failing if cell.workaround_outcome]
        if not self.row.repro.workaround:
            return "none"
        if broken := [env for env, kind in ran if kind != "ok"]:
            return f"fails on {', '.join(broken)}"
        if not ran:
            return "not run"
        return "verified" if len(ran) == len(failing) else f"verified on {len(ran)} of {len(failing)} builds"

    @cached_property
    def _measured(self) -> list[Strand]:
        found = []
        for series in self.table.series:
            cells = (self.row.cells[column] for column in series.columns)
            found.append(Strand((series,), {cell.column.version: cell for cell in cells if is_measured(cell)}))
        return [each for each in found if each.cells]


def histories(table: Table) -> list[History]:
    return [History(row, table) for row in table.rows]


def is_measured(cell: Cell) -> bool:
    return cell.outcome.kind != "not-run" and cell.verdict != "inconclusive"


def is_same_failure(first: Outcome, second: Outcome) -> bool:
    return signature(first) == signature(second) or is_rewording(first, second)


def compare(before: Cell, after: Cell) -> ChangeKind | None:
    """A flaky cell's outcome is its failure, so it never counts as fixed."""
    old, new = before.outcome, after.outcome
    if before.signature == after.signature:
        return None
    if old.failed and new.failed:
        return "reworded" if is_rewording(old, new) else "changed"
    return "introduced" if new.failed else "fixed"

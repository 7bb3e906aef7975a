"""What breaks, gets fixed or changes between two measured releases."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from packaging.version import Version

from harness.core.builds import Column
from harness.core.signature import describe
from harness.history.table import Series, Table
from harness.history.timeline import Change, compare, is_measured
from harness.report.documents import outcome_json
from harness.results.cell import Cell
from harness.util.errors import InputError
from harness.util.text import count, one_line

_GROUPS = {"introduced": "broken", "fixed": "fixed", "reworded": "changed", "changed": "changed"}
_HEADINGS = {"broken": "Breaks", "fixed": "Gets fixed", "changed": "Fails differently"}
# A wrong result is the one that nobody notices.
_GRAVITY = ["wrong", "crash", "hang", "raises", "warns", "ok", "not-run"]


@dataclass(frozen=True)
class Entry:
    before: Cell
    after: Cell
    reason: str = ""

    @property
    def order(self) -> tuple[int, str]:
        return min(_GRAVITY.index(cell.outcome.kind) for cell in (self.before, self.after)), self.after.subject.id

    def as_json(self) -> dict[str, Any]:
        repro = self.after.subject
        described = {key: repro.metadata and getattr(repro.metadata, key) for key in ("title", "nature", "advice")}
        sides = {"before": outcome_json(self.before.outcome), "after": outcome_json(self.after.outcome)}
        return {"repro": repro.id, **described, **sides, "reason": self.reason or None}


@dataclass(frozen=True)
class Upgrade:
    series: Series
    before: Column
    after: Column
    groups: dict[str, list[Entry]]

    def as_json(self) -> dict[str, Any]:
        groups = {name: [entry.as_json() for entry in entries] for name, entries in self.groups.items()}
        return groups | {"before": self.before.model_dump(), "after": self.after.model_dump()}

    def lines(self, width: int) -> Iterator[tuple[str, str]]:
        """Each with its style."""
        pythons = " to ".join(dict.fromkeys([self.before.python, self.after.python]))
        yield one_line(f"{self.before.version} to {self.after.version}: {self.series.title}, Python {pythons}"), "bold"
        for name, heading in _HEADINGS.items():
            yield f"\n{heading} ({len(self.groups[name])})", "bold"
            for entry in self.groups[name]:
                yield from _entry_lines(entry, name, width)
        if unknown := self.groups["unknown"]:
            yield f"\n{count(len(unknown), 'failure')} could not be compared; --json gives the reasons.", "dim"


def upgrade(table: Table, old: Version, new: Version, build: str | None) -> Upgrade:
    series, before, after = _columns(table, old, new, build)
    groups: dict[str, list[Entry]] = {"broken": [], "fixed": [], "changed": [], "unknown": []}
    results = {each.column: each for each in table.results}
    for repro in table.repros:
        first, second = results[before].cell(repro), results[after].cell(repro)
        if reason := _obstacle(first, second):
            groups["unknown"].append(Entry(first, second, reason))
        elif kind := compare(first, second):
            groups[_GROUPS[kind]].append(Entry(first, second))
    ordered = {name: sorted(entries, key=lambda entry: entry.order) for name, entries in groups.items()}
    return Upgrade(series, before, after, ordered)


def _columns(table: Table, old: Version, new: Version, build: str | None) -> tuple[Series, Column, Column]:
    eligible = [each for each in table.series if not build or each.columns[0].build == build]
    for series in eligible:
        columns = {column.version: column for column in series.columns}
        if old in columns and new in columns:
            return series, columns[old], columns[new]
    measured = {column.version for each in eligible for column in each.columns}
    missing = " and ".join(str(version) for version in dict.fromkeys([old, new]) if version not in measured)
    problem = f"No results for torch {missing}" if missing else f"No one build has results for both {old} and {new}"
    known = (f"{each.title}: {table.ranges(column.version for column in each.columns)}" for each in table.series)
    raise InputError(
        f"{problem}{f' with --build {build}' if build else ''}, and nothing is guessed from a neighbour. "
        f"Choose from what was measured, or measure it in a clone with: torch-repro run --env ID --publish\n"
        + "\n".join(known)
    )


def _obstacle(before: Cell, after: Cell) -> str:
    for cell in (before, after):
        if not is_measured(cell):
            why = cell.outcome.message if cell.outcome.kind == "not-run" else cell.doubt
            return f"no answer on {cell.column.version}: {why}"
    if compare(before, after) and Change(before, after, "changed").may_be_python:
        return f"it depends on Python, which was {before.column.python} for one and {after.column.python} for the other"
    return ""


def _entry_lines(entry: Entry, group: str, width: int) -> Iterator[tuple[str, str]]:
    repro = entry.after.subject
    title = repro.metadata.title if repro.metadata else ""
    yield f"  {one_line(f'{repro.id}: {title}', width - 2)}", ""
    for word, cell in (("was", entry.before), ("now", entry.after)):
        if cell.outcome.failed:
            rate = " in {} of {} runs".format(*cell.rate) if cell.verdict == "flaky" else ""
            style = "green" if group == "fixed" else "red" if group == "broken" else "dim"
            yield f"    {word}{rate} {describe(cell.outcome, width - 8 - len(rate))}", style

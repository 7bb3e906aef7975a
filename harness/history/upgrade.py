"""The `diff` command: what breaks, gets fixed or changes between two measured releases."""

import logging
from dataclasses import dataclass, field

from packaging.version import Version

from harness.catalog.repro import Repro
from harness.catalog.workspace import Workspace
from harness.core.builds import Column
from harness.core.signature import lacks_api
from harness.core.versions import parse_build, parse_version
from harness.history.comparison import cells_that_count, compare, is_measured, may_be_python
from harness.history.rows import ReproRow
from harness.history.series import Series
from harness.history.table import Table
from harness.results.cell import Cell
from harness.util.errors import InputError

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReproPair:
    """One repro on the two sides of an upgrade."""

    row: ReproRow
    before: Cell
    after: Cell

    @property
    def repro(self) -> Repro:
        return self.row.repro


@dataclass(frozen=True)
class IncomparablePair(ReproPair):
    """A repro of which it cannot be told what the upgrade does to it."""

    reason: str


@dataclass(frozen=True)
class Upgrade:
    """What a move from one release to another does. A repro that it leaves as it was is in none of the lists."""

    series: Series
    before: Column
    after: Column
    broken: list[ReproPair] = field(default_factory=list)
    fixed: list[ReproPair] = field(default_factory=list)
    # These fail in another way or in other words, or a correct refusal comes or goes.
    changed: list[ReproPair] = field(default_factory=list)
    unknown: list[IncomparablePair] = field(default_factory=list)


def diff_releases(workspace: Workspace, old: str, new: str, build: str | None) -> Upgrade:
    """Takes the versions and the build as they were typed."""
    try:
        old_version = parse_version(old)
        new_version = parse_version(new)
        wanted_build = parse_build(build) if build else None
    except ValueError as error:
        raise InputError(str(error)) from None
    return find_upgrade(Table.load(workspace), old_version, new_version, wanted_build)


def find_upgrade(table: Table, old: Version, new: Version, build: str | None) -> Upgrade:
    """Compares within the first series that has both releases."""
    eligible = [series for series in table.series if build is None or series.build == build]
    for series in eligible:
        columns = {column.version: column for column in series.columns}
        if old in columns and new in columns:
            _log.info("comparing %s with %s", columns[old].name, columns[new].name)
            return _compare_columns(table, series, columns[old], columns[new])
        _log.info("not using '%s', which does not have results for both releases", series.title)

    problem = _what_is_missing(eligible, old, new)
    if build:
        problem += f" with --build {build}"
    raise InputError(f"{problem}, and nothing is guessed from a neighbour. {_remedy(table)}")


def latest_step_to(table: Table, release: Version) -> Upgrade | None:
    """What `diff` gives from the nearest older release that it can compare with. None if there is none."""
    older: list[Version] = []
    for series in table.series:
        if release in series.versions:
            older += [version for version in series.versions if version < release]
    return find_upgrade(table, max(older), release, build=None) if older else None


def _compare_columns(table: Table, series: Series, old: Column, new: Column) -> Upgrade:
    upgrade = Upgrade(series, old, new)
    for row in table.rows:
        pair = ReproPair(row, row.cells[old], row.cells[new])
        if reason := _why_incomparable(pair, series):
            upgrade.unknown.append(IncomparablePair(row, pair.before, pair.after, reason))
            continue
        match compare(pair.before, pair.after):
            case "introduced":
                upgrade.broken.append(pair)
            case "fixed":
                upgrade.fixed.append(pair)
            case "reworded" | "changed":
                upgrade.changed.append(pair)
    return upgrade


def _why_incomparable(pair: ReproPair, series: Series) -> str | None:
    before = pair.before
    after = pair.after
    for cell in (before, after):
        if why := _why_no_answer(cell, pair.row, series):
            return f"no answer on {cell.column.version}: {why}"
    if compare(before, after) and may_be_python(before, after):
        return f"it depends on Python, which was {before.column.python} for one and {after.column.python} for the other"
    return None


def _why_no_answer(cell: Cell, row: ReproRow, series: Series) -> str | None:
    if not is_measured(cell):
        return (cell.outcome.message if cell.outcome.kind == "not-run" else cell.doubt) or "not measured"
    if not lacks_api(cell.outcome):
        return None
    counting = cells_that_count(row.cells[column] for column in series.columns)
    if any(other is cell for other in counting):
        return None
    return "it does not have what the script calls yet"


def _what_is_missing(eligible: list[Series], old: Version, new: Version) -> str:
    measured: set[Version] = set()
    for series in eligible:
        measured.update(series.versions)
    asked = [old] if old == new else [old, new]
    missing = [str(version) for version in asked if version not in measured]
    if missing:
        return f"No results for torch {' and '.join(missing)}"
    return f"No one build has results for both {old} and {new}"


def _remedy(table: Table) -> str:
    advice = "Choose from what was measured, or measure it in a clone with: torch-repro run --env ID --publish\n"
    measured = [f"{series.title}: {table.ranges(series.versions)}" for series in table.series]
    return advice + "\n".join(measured)

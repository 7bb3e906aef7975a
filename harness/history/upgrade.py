"""The `diff` command: what breaks, gets fixed or changes between two measured releases."""

import logging
from dataclasses import dataclass, field

from packaging.version import Version

from harness.catalog.repro import Repro
from harness.catalog.workspace import Workspace
from harness.core.builds import Column
from harness.core.versions import parse_build, parse_version
from harness.history.comparison import compare, is_measured, may_be_python
from harness.history.series import Series
from harness.history.table import Table
from harness.results.cell import Cell
from harness.util.errors import InputError

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ReproPair:
    """One repro on the two sides of an upgrade."""

    repro: Repro
    before: Cell
    after: Cell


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
    # These fail on both sides, in different ways or in different words.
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


def _compare_columns(table: Table, series: Series, old: Column, new: Column) -> Upgrade:
    upgrade = Upgrade(series, old, new)
    for repro in table.repros:
        before = table.cell(repro, old)
        after = table.cell(repro, new)
        if reason := _why_incomparable(before, after):
            upgrade.unknown.append(IncomparablePair(repro, before, after, reason))
            continue
        pair = ReproPair(repro, before, after)
        match compare(before, after):
            case "introduced":
                upgrade.broken.append(pair)
            case "fixed":
                upgrade.fixed.append(pair)
            case "reworded" | "changed":
                upgrade.changed.append(pair)
    return upgrade


def _why_incomparable(before: Cell, after: Cell) -> str | None:
    for cell in (before, after):
        if not is_measured(cell):
            why = cell.outcome.message if cell.outcome.kind == "not-run" else cell.doubt
            return f"no answer on {cell.column.version}: {why}"
    if compare(before, after) and may_be_python(before, after):
        return f"it depends on Python, which was {before.column.python} for one and {after.column.python} for the other"
    return None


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

"""Explains the changes in the published table that the present method has not been tried on, and stores the answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from packaging.version import Version

from harness.catalog.repro import Repro
from harness.core.builds import LOCAL, Column, EnvId
from harness.explain.build_runner import BuildRunner
from harness.explain.command import ExplainedSubject
from harness.explain.explaining import NothingToExplainError, explain_builds
from harness.history.table import Table
from harness.history.timeline import histories
from harness.measure.context import MeasureContext
from harness.measure.environment_runner import EnvironmentRunner
from harness.results.explanations import Explanation, Explanations


class _ColumnPair(NamedTuple):
    """Two neighbouring releases of one series."""

    before: Column
    after: Column


@dataclass(frozen=True)
class _UnexplainedChange:
    """A repro that fails in one column of a pair, and passes in the other."""

    repro: Repro
    columns: _ColumnPair
    fails_before: bool


def explain_table(
    context: MeasureContext, table: Table, repros: Sequence[Repro], bounds: Sequence[Version], budget: float
) -> list[ExplainedSubject]:
    """Release by release, the newest first, so that each pair of builds is installed and imported once."""
    releases = _releases_between(table, bounds)
    if bounds and len(releases) < 2:
        context.progress.note(f"The table has no two releases from {min(bounds)} to {max(bounds)} to compare.")
    by_columns: dict[_ColumnPair, list[_UnexplainedChange]] = {}
    for change in _unexplained_changes(table, repros):
        if all(column.version in releases for column in change.columns):
            by_columns.setdefault(change.columns, []).append(change)
    explained = []
    for columns in sorted(by_columns, key=lambda pair: pair.after.version, reverse=True):
        explained += _explain_and_store(context, columns, by_columns[columns], table.explanations, budget)
    return explained


def _releases_between(table: Table, bounds: Sequence[Version]) -> Sequence[Version]:
    """All of them if there are no bounds."""
    if not bounds:
        return table.releases
    return [release for release in table.releases if min(bounds) <= release <= max(bounds)]


def _unexplained_changes(table: Table, repros: Sequence[Repro]) -> Iterator[_UnexplainedChange]:
    wanted_ids = {repro.id for repro in repros}
    for history in histories(table):
        repro = history.row.repro
        if repro.id not in wanted_ids:
            continue
        stored = table.explanations.of(repro)
        for change in history.explainable:
            columns = _ColumnPair(change.before.column, change.after.column)
            explanation = stored.get((str(columns.before.version), str(columns.after.version)))
            is_explained = explanation is not None and not explanation.is_outdated
            can_be_installed = LOCAL not in (columns.before.source, columns.after.source)
            if can_be_installed and not is_explained:
                yield _UnexplainedChange(repro, columns, fails_before=change.before.outcome.failed)


def _explain_and_store(
    context: MeasureContext, columns: _ColumnPair, changes: list[_UnexplainedChange], store: Explanations, budget: float
) -> list[ExplainedSubject]:
    """Each answer is stored at once, so that an interrupted command loses none."""
    explained = []
    with _environment_of(context, columns.before) as before, _environment_of(context, columns.after) as after:
        for change in changes:
            heading = f"{change.repro.id}, {columns.before.version} to {columns.after.version}"
            try:
                explanation = _explain_change(context, change, before, after, budget)
            except NothingToExplainError as error:
                context.progress.note(f"{heading}: {error}")
                continue
            store.add(change.repro, explanation)
            explained.append(ExplainedSubject(change.repro, explanation))
            names = ", ".join(unit.name for unit in explanation.proven)
            context.progress.note(f"{heading}: {explanation.verdict} {names}")
    return explained


def _explain_change(
    context: MeasureContext,
    change: _UnexplainedChange,
    before: EnvironmentRunner,
    after: EnvironmentRunner,
    budget: float,
) -> Explanation:
    older = BuildRunner(before, change.repro, context.settings)
    newer = BuildRunner(after, change.repro, context.settings)
    if change.fails_before:
        return explain_builds(context, good=newer, bad=older, budget=budget)
    return explain_builds(context, good=older, bad=newer, budget=budget)


def _environment_of(context: MeasureContext, column: Column) -> EnvironmentRunner:
    return EnvironmentRunner(context.restricted_to(column.source), EnvId.parse(column.env))

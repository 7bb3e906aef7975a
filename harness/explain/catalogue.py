"""Explains the changes in the published table that have no explanation yet."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack

from harness.catalog.repro import Repro
from harness.core.builds import LOCAL, Column, EnvId
from harness.explain.compare import NothingToExplainError, explain
from harness.explain.experiments import ScriptInBuild
from harness.history.table import Table
from harness.history.timeline import Change, histories
from harness.measure.context import MeasureContext
from harness.measure.environment_runner import EnvironmentRunner
from harness.results.explanations import Explanation


def explain_changes(
    context: MeasureContext, table: Table, repros: Sequence[Repro], budget: float, within: Sequence[str]
) -> Iterator[tuple[Repro, Explanation]]:
    """Release by release, so that each pair of builds is installed and imported once."""
    for (before, after), changes in _pending(table, repros).items():
        if within and not {str(before.version), str(after.version)} <= set(within):
            continue
        with ExitStack() as stack:
            measurers = {column: stack.enter_context(_measurer(context, column)) for column in (before, after)}
            for change in changes:
                repro = change.after.subject
                assert repro.metadata is not None
                sides = sorted((change.before, change.after), key=lambda cell: cell.outcome.failed)

                good, bad = (
                    ScriptInBuild(measurers[cell.column], repro, repro.with_named_warning, context.settings)
                    for cell in sides
                )
                try:
                    yield repro, explain(context, good, bad, budget)
                except NothingToExplainError as error:
                    context.progress.note(f"{repro.id}, {before.version} to {after.version}: {error}")


def _measurer(context: MeasureContext, column: Column) -> EnvironmentRunner:
    return EnvironmentRunner(context.restricted_to(column.source), EnvId.parse(column.env))


def _pending(table: Table, repros: Sequence[Repro]) -> dict[tuple[Column, Column], list[Change]]:
    found: dict[tuple[Column, Column], list[Change]] = {}
    for history in (each for each in histories(table) if each.row.repro.id in {repro.id for repro in repros}):
        known = table.explanations.of(history.row.repro)
        for change in history.explainable:
            before, after = change.before.column, change.after.column
            if (str(before.version), str(after.version)) not in known and LOCAL not in (before.source, after.source):
                found.setdefault((before, after), []).append(change)
    return dict(sorted(found.items(), key=lambda item: item[0][1].version, reverse=True))

"""Publishes a column as soon as it is measured, confirming both sides of every change in a fresh process."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from harness.catalog.repro import Repro
from harness.core.builds import Column, EnvId, SeriesKey, Target
from harness.measure.context import MeasureContext
from harness.results.cell import Cell
from harness.results.column_results import ColumnResults
from harness.results.published import Published
from harness.run.environment_result import EnvironmentResult, MeasureAgain
from harness.util.errors import HarnessError
from harness.util.text import count


class Publisher:
    def __init__(
        self, context: MeasureContext, published: Published, targets: Sequence[Target], repros: Sequence[Repro]
    ) -> None:
        self._context = context
        self._published = published
        self._repros = repros
        self._columns = {results.column: results for results in published.load()}
        # The environments that this run has still to measure.
        self._upcoming = {target for target in targets if isinstance(target, EnvId)}
        # Changes are confirmed only in the series to which this run has added.
        self._series: set[SeriesKey] = set()
        # Each cell is confirmed once at most, even if that fails.
        self._tried: set[tuple[Column, str]] = set()

    def publish(self, result: EnvironmentResult, measure_again: MeasureAgain) -> None:
        self._store(result)
        self._series.add(result.column.series)
        self._upcoming -= {result.target}
        self._confirm_changes(measure_again)

    def finish(self, measure_again: MeasureAgain) -> None:
        """Confirms the changes that were waiting for an environment which could not be installed."""
        self._upcoming.clear()
        self._confirm_changes(measure_again)

    def _store(self, result: EnvironmentResult, confirming: bool = False) -> None:
        with self._context.cache.lock("publishing"):
            self._columns[result.column] = store(self._published, result, confirming)

    def _confirm_changes(self, measure_again: MeasureAgain) -> None:
        # A fresh process may disagree with the fork, which moves the change and calls for another round.
        while cells := self._cells_to_confirm():
            column = cells[0].column
            ids = {cell.subject.id for cell in cells if cell.column == column}
            self._tried.update((column, repro_id) for repro_id in ids)
            repros = [repro for repro in self._repros if repro.id in ids]
            self._confirm(measure_again, column, repros)

    def _confirm(self, measure_again: MeasureAgain, column: Column, repros: list[Repro]) -> None:
        progress = self._context.progress
        changes = count(len(repros), "change")
        progress.note(f"{column.env}: confirming {changes} in fresh processes.")
        try:
            self._store(measure_again(column, repros), confirming=True)
        except HarnessError as error:
            progress.note(f"{column.env}: {changes} could not be confirmed ({error}). Publish that column again.")

    def _cells_to_confirm(self) -> list[Cell]:
        cells = []
        for cell in self._sides_of_changes():
            was_tried = (cell.column, cell.subject.id) in self._tried
            if not cell.observation.fresh and not was_tried:
                cells.append(cell)
        return cells

    def _sides_of_changes(self) -> Iterator[Cell]:
        for series in sorted(self._series):
            columns = [results for results in self._columns.values() if results.column.series == series]
            columns.sort(key=lambda results: results.column.version)
            for repro in self._repros:
                yield from self._sides_of_changes_in(columns, repro)

    def _sides_of_changes_in(self, columns: list[ColumnResults], repro: Repro) -> Iterator[Cell]:
        cells = [results.cell(repro) for results in columns]
        measured = [cell for cell in cells if cell.outcome.kind != "not-run"]
        for before, after in pairwise(measured):
            if before.signature != after.signature and not self._may_move(before.column, after.column):
                yield before
                yield after

    def _may_move(self, before: Column, after: Column) -> bool:
        """Whether this run is still to measure either side of a change, or a release between them."""
        versions = [env.version for env in self._upcoming if env.build == before.build]
        return any(before.version <= version <= after.version for version in versions)


def store(published: Published, result: EnvironmentResult, confirming: bool = False) -> ColumnResults:
    """Saves the conclusive cells, and returns their column as it then stands."""
    conclusive = [cell for cell in result.cells if cell.verdict != "inconclusive"]
    results = published.column(result.column).including(conclusive, result.setups, confirming)
    published.save(results)
    return results

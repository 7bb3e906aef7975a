"""Publishes a column as soon as it is measured, confirming both sides of every change in a fresh process."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from harness.catalog.repro import Repro
from harness.core.builds import Column, EnvId, Target
from harness.measure.context import MeasureContext
from harness.results.cell import Cell
from harness.results.published import ColumnResults, Published
from harness.run.sweep import Again, EnvironmentResult
from harness.util.errors import HarnessError
from harness.util.text import count


class Publisher:
    def __init__(
        self, context: MeasureContext, published: Published, targets: Sequence[Target], repros: Sequence[Repro]
    ) -> None:
        self._context, self._published, self._repros = context, published, repros
        self._columns = {each.column: each for each in published.load()}
        self._upcoming = {target for target in targets if isinstance(target, EnvId)}
        self._series: set[tuple[str, ...]] = set()
        self._tried: set[tuple[Column, str]] = set()

    def publish(self, visit: EnvironmentResult, again: Again) -> None:
        self._store(visit)
        self._series.add(visit.column.series)
        self._upcoming -= {visit.target}
        self._confirm_changes(again)

    def finish(self, again: Again) -> None:
        """Confirms the changes that were waiting for an environment which could not be installed."""
        self._upcoming.clear()
        self._confirm_changes(again)

    def _confirm_changes(self, again: Again) -> None:
        # A fresh process may disagree with the fork, which moves the change and calls for another round.
        while wanted := [cell for cell in self._unconfirmed() if (cell.column, cell.subject.id) not in self._tried]:
            column = wanted[0].column
            batch = {cell.subject.id: cell.subject for cell in wanted if cell.column == column}
            self._tried.update((column, name) for name in batch)
            self._confirm(again, column, list(batch.values()))

    def _store(self, visit: EnvironmentResult, confirming: bool = False) -> None:
        with self._context.provider.cache.lock("publishing"):
            self._columns[visit.column] = store(self._published, visit, confirming)

    def _unconfirmed(self) -> Iterator[Cell]:
        columns = sorted(self._columns.values(), key=lambda each: each.column.version)
        for series, repro in product(sorted(self._series), self._repros):
            cells = (each.cell(repro) for each in columns if each.column.series == series)
            for before, after in pairwise(cell for cell in cells if cell.outcome.kind != "not-run"):
                if before.signature != after.signature and not self._may_move(before, after):
                    yield from (cell for cell in (before, after) if not cell.observation.fresh)

    def _may_move(self, before: Cell, after: Cell) -> bool:
        """Whether this run is still to measure either side of a change, or a release between them."""
        versions = (env.version for env in self._upcoming if env.build == before.column.build)
        return any(before.column.version <= version <= after.column.version for version in versions)

    def _confirm(self, again: Again, column: Column, repros: list[Repro]) -> None:
        progress, changes = self._context.progress, count(len(repros), "change")
        progress.note(f"{column.env}: confirming {changes} in fresh processes.")
        try:
            self._store(again(column, repros), confirming=True)
        except HarnessError as error:
            progress.note(f"{column.env}: {changes} could not be confirmed ({error}). Publish that column again.")


def store(published: Published, visit: EnvironmentResult, confirming: bool = False) -> ColumnResults:
    conclusive = [cell for cell in visit.cells if cell.verdict != "inconclusive"]
    results = published.column(visit.column).including(conclusive, visit.setups, confirming)
    published.save(results)
    return results

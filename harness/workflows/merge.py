"""The `merge` command: joins results from other machines with results/, and then writes the pages."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.catalog.loading import load_catalog
from harness.catalog.workspace import Workspace
from harness.core.builds import Column
from harness.core.signature import signature
from harness.environments.cache import Cache
from harness.report.output import Report
from harness.results.cell import Cell
from harness.results.merge import Merger, Refusal
from harness.results.published import Published
from harness.util.errors import InputError


@dataclass(frozen=True)
class MergeResult:
    columns: list[Column]
    # Every cell of those columns.
    cells: list[Cell]
    refusals: list[Refusal]
    # A message for each file that could not be read.
    damaged: list[str]

    @property
    def disagreements(self) -> list[Cell]:
        return [cell for cell in self.cells if _disagrees(cell)]

    @property
    def surprises(self) -> list[Cell]:
        return [cell for cell in self.cells if cell.is_unexpected]

    @property
    def exit_code(self) -> int:
        if self.damaged:
            return InputError.exit_code
        return 1 if self.refusals or self.disagreements or self.surprises else 0


def merge(workspace: Workspace, paths: Sequence[Path]) -> MergeResult:
    workspace.check_writable()
    repros = load_catalog(workspace.repros)
    published = Published(workspace.results)
    merger = Merger(published, repros)
    damaged = merger.damaged
    with Cache.configured().lock("publishing"):
        merger.merge(paths)
        try:
            published.fold_new()
            Report(workspace).write_pages(workspace.docs)
        except InputError as error:
            damaged = [*damaged, str(error)]
    cells = []
    for column in sorted(merger.columns, key=lambda column: column.order):
        cells += [merger.columns[column].cell(repro) for repro in repros]
    return MergeResult(list(merger.columns), cells, merger.refusals, list(dict.fromkeys(damaged)))


def _disagrees(cell: Cell) -> bool:
    """Ways of failing that one rule lists under any_of are no disagreement."""
    signatures = {signature(outcome) for outcome in cell.outcomes}
    return len(signatures) > 1 and cell.verdict != "expected"

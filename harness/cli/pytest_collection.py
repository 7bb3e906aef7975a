"""One pytest item for each repro and environment, measured by the same measurers as `torch-repro run`."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from harness.catalog.loading import check_unique, load_repro
from harness.catalog.repro import Repro
from harness.catalog.workspace import Workspace
from harness.core.builds import Target, UserPython
from harness.core.signature import describe
from harness.measure.context import MeasureContext
from harness.measure.measurer import Measurer
from harness.measure.options import MeasureOptions
from harness.report.terminal import explanation, rerun_command
from harness.results.cell import Cell
from harness.util.errors import HarnessError, InputError, UnavailableError
from harness.util.progress import Progress
from harness.util.text import plain


class ReproCollection:
    """Each pytest process holds one environment at a time, so the cache can evict the others."""

    def __init__(self, config: pytest.Config) -> None:
        self._option = config.getoption
        self._measurer: Measurer | None = None
        self._broken: dict[Target, HarnessError] = {}
        self._folders: dict[str, Path] = {}

    @cached_property
    def targets(self) -> list[Target]:
        pythons = self._option("repro_python")
        named = self._workspace.environments(
            self._option("repro_env"), self._option("repro_tier"), or_default=not pythons
        )
        return [*map(UserPython, pythons), *named]

    @property
    def options(self) -> list[str]:
        return ["--index", index] if (index := self._option("repro_index")) else []

    def load(self, folder: Path) -> Repro:
        check_unique(folder, self._folders)
        return load_repro(folder)

    def measure(self, repro: Repro, target: Target) -> Cell:
        if target in self._broken:
            raise self._broken[target]
        if self._measurer is None or self._measurer.target != target:
            self.pytest_unconfigure()
            self._measurer = Measurer(self._context, target)
        try:
            return self._measurer.measure(repro)
        except HarnessError as error:
            if not isinstance(error, InputError):
                self._broken[target] = error
            raise

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        return (
            ReproFile.from_parent(parent, path=file_path, collection=self) if file_path.name == "repro.yaml" else None
        )

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=lambda item: self.targets.index(item.target) if isinstance(item, ReproItem) else -1)

    def pytest_unconfigure(self) -> None:
        if self._measurer:
            self._measurer.close()

    @cached_property
    def _workspace(self) -> Workspace:
        matrix = self._option("repro_matrix")
        return Workspace.find(matrix=matrix and Path(matrix))

    @cached_property
    def _context(self) -> MeasureContext:
        return MeasureOptions(index=self._option("repro_index"), rerun=self._option("repro_rerun")).create_context(
            Progress()
        )


class ReproFile(pytest.File):
    def __init__(self, *, collection: ReproCollection, **named: Any) -> None:
        super().__init__(**named)
        self._collection = collection

    def collect(self) -> Iterator[pytest.Item]:
        try:
            repro, targets = self._collection.load(self.path.parent), self._collection.targets
        except InputError as error:
            raise self.CollectError(plain(str(error))) from None
        for target in targets:
            name = f"{repro.id}[{target}]"
            yield ReproItem.from_parent(self, name=name, repro=repro, target=target, collection=self._collection)


class ReproItem(pytest.Item):
    """Passes when the outcome is the expected one, which for a known failure means that it reproduces."""

    def __init__(self, *, repro: Repro, target: Target, collection: ReproCollection, **named: Any) -> None:
        super().__init__(**named)
        self.target = target
        self._repro, self._collection = repro, collection
        if repro.needs.slow:
            self.add_marker("slow")

    def runtest(self) -> None:
        try:
            cell = self._collection.measure(self._repro, self.target)
        except UnavailableError as error:
            raise pytest.skip.Exception(plain(str(error)), _use_item_location=True) from None
        except HarnessError as error:
            raise pytest.fail.Exception(plain(f"{self.target}: {error}"), pytrace=False) from None
        self.user_properties += [("verdict", cell.verdict), ("outcome", describe(cell.outcome))]
        if cell.is_news or cell.verdict == "inconclusive":
            command = rerun_command(
                cell, self.target, ["--repros", str(self.path.parents[2]), *self._collection.options]
            )
            pytest.fail(plain(explanation(cell, command)), pytrace=False)
        if cell.outcome.kind == "not-run":
            raise pytest.skip.Exception(cell.outcome.message, _use_item_location=True)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

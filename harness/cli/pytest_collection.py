"""One pytest item for each repro and environment, measured as `torch-repro run` measures it."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from harness.catalog.loading import check_unique, load_repro
from harness.catalog.repro import METADATA_NAME, Repro
from harness.core.builds import Target, UserPython
from harness.core.signature import describe
from harness.measure.context import MeasureContext
from harness.measure.measurer import Measurer
from harness.measure.options import MeasureOptions
from harness.report.terminal import expected_and_observed, rerun_command
from harness.results.cell import Cell
from harness.util.errors import HarnessError, InputError, UnavailableError
from harness.util.progress import Progress
from harness.util.text import plain


class ReproCollection:
    """The plugin's hooks. Each pytest process holds one environment at a time, so the cache can evict the others."""

    def __init__(self, config: pytest.Config) -> None:
        self._config = config
        matrix = config.getoption("repro_matrix")
        self.options = MeasureOptions(
            matrix=Path(matrix) if matrix else None,
            index=config.getoption("repro_index"),
            rerun=config.getoption("repro_rerun"),
        )
        self._measurer: Measurer | None = None
        # An environment that could not be had is not tried again for each repro.
        self._install_errors: dict[Target, HarnessError] = {}
        self._folders_by_id: dict[str, Path] = {}

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if file_path.name != METADATA_NAME:
            return None
        return ReproFile.from_parent(parent, path=file_path, collection=self)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        items.sort(key=self._environment_number)

    def pytest_unconfigure(self) -> None:
        self._close_environment()

    @cached_property
    def targets(self) -> list[Target]:
        pythons = [UserPython(path) for path in self._config.getoption("repro_python")]
        ids = self._config.getoption("repro_env")
        tier = self._config.getoption("repro_tier")
        envs = self.options.workspace.environments(ids, tier, or_default=not pythons)
        return [*pythons, *envs]

    def load(self, folder: Path) -> Repro:
        check_unique(folder, self._folders_by_id)
        return load_repro(folder)

    def measure(self, repro: Repro, target: Target) -> Cell:
        if target in self._install_errors:
            raise self._install_errors[target]
        if self._measurer is None or self._measurer.target != target:
            self._close_environment()
            self._measurer = Measurer(self._context, target)
        try:
            return self._measurer.measure(repro)
        except HarnessError as error:
            if not isinstance(error, InputError):
                self._install_errors[target] = error
            raise

    @cached_property
    def _context(self) -> MeasureContext:
        return self.options.create_context(Progress())

    def _environment_number(self, item: pytest.Item) -> int:
        """Other tests come first, and then the repros of one environment after another."""
        return self.targets.index(item.target) if isinstance(item, ReproItem) else -1

    def _close_environment(self) -> None:
        if self._measurer:
            self._measurer.close()


class ReproFile(pytest.File):
    def __init__(self, *, collection: ReproCollection, **named: Any) -> None:
        super().__init__(**named)
        self._collection = collection

    def collect(self) -> Iterator[pytest.Item]:
        try:
            repro = self._collection.load(self.path.parent)
            targets = self._collection.targets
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
        self._repro = repro
        self._collection = collection
        if repro.needs.slow:
            self.add_marker("slow")

    def runtest(self) -> None:
        cell = self._measure()
        self.user_properties.append(("verdict", cell.verdict))
        self.user_properties.append(("outcome", describe(cell.outcome)))
        if cell.is_unexpected or cell.verdict == "inconclusive":
            pytest.fail(plain(expected_and_observed(cell, self._rerun_command(cell))), pytrace=False)
        if cell.outcome.kind == "not-run":
            raise pytest.skip.Exception(cell.outcome.message, _use_item_location=True)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name

    def _measure(self) -> Cell:
        try:
            return self._collection.measure(self._repro, self.target)
        except UnavailableError as error:
            raise pytest.skip.Exception(plain(str(error)), _use_item_location=True) from None
        except HarnessError as error:
            raise pytest.fail.Exception(plain(f"{self.target}: {error}"), pytrace=False) from None

    def _rerun_command(self, cell: Cell) -> str:
        catalog = self._repro.folder.parents[1]
        flags = ["--repros", str(catalog), *self._collection.options.words()]
        return rerun_command(cell, self.target, flags)

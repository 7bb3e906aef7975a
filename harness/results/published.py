"""The results/ folder.

Each column has one file. Two branches that both changed it would conflict, so a repro that a branch adds keeps its
results in files of its own, under new/<id>/, until they are folded into the columns' files.
"""

import gc
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from harness.core.builds import Column, EnvId, Setup
from harness.results.column_results import ColumnResults
from harness.results.record_file import read_record
from harness.util import host
from harness.util.errors import InputError
from harness.util.files import write_json

NEW_FOLDER = "new"


@dataclass(frozen=True)
class Published:
    root: Path
    # The ids that `save` gives files of their own, besides those that have some already.
    new_ids: frozenset[str] = frozenset()

    def load(self, leaving_out: Collection[str] = ()) -> list[ColumnResults]:
        """Every column, oldest release first. `leaving_out` names new repros."""
        with _without_garbage_collection():
            columns = [read_record(path, ColumnResults) for path in sorted(self.root.glob("*.json"))]
        for path in self._new_files():
            if path.parent.name not in leaving_out:
                _add_to(columns, read_record(path, ColumnResults))
        return sorted(columns, key=lambda results: results.column.order)

    def column(self, column: Column) -> ColumnResults:
        path = self._path(column)
        results = read_record(path, ColumnResults) if path.exists() else ColumnResults.empty(column)
        for new_path in self._new_files(path.name):
            results = _joined(results, read_record(new_path, ColumnResults))
        return results

    def save(self, results: ColumnResults) -> None:
        path = self._path(results.column)
        shared = dict(results.results)
        for repro_id in shared.keys() & (self.new_ids | self.ids_with_own_files()):
            own = results.holding({repro_id: shared.pop(repro_id)}, results.setups)
            write_json(self.root / NEW_FOLDER / repro_id / path.name, own.as_json())
        only_new_repros = bool(results.results) and not shared
        if path.exists() or not only_new_repros:
            write_json(path, results.holding(shared, results.setups).as_json())

    def ids_with_own_files(self) -> set[str]:
        return {path.parent.name for path in self._new_files()}

    def ids_in_column_files(self) -> set[str]:
        ids: set[str] = set()
        for results in self.load(leaving_out=self.ids_with_own_files()):
            ids.update(results.results)
        return ids

    def fold_new(self) -> None:
        """Moves the results of new repros into the columns' files."""
        paths = self._new_files()
        columns = {read_record(path, ColumnResults).column for path in paths}
        for column in columns:
            write_json(self._path(column), self.column(column).as_json())
        for path in paths:
            path.unlink()
            _remove_if_empty(path.parent)
        _remove_if_empty(self.root / NEW_FOLDER)

    def pins(self, env: EnvId, source: str, python: str) -> Setup | None:
        """The setup that most of a published column's results came from."""
        pattern = f"{env.version}-{env.build}[-_]*{source}_{host.PLATFORM}_py{python}_*.json"
        for path in sorted(self.root.glob(pattern)):
            # A damaged file is no reason not to install.
            with suppress(InputError):
                if setup := _commonest_setup(read_record(path, ColumnResults)):
                    return setup
        return None

    def _path(self, column: Column) -> Path:
        return self.root / f"{column.name}.json"

    def _new_files(self, name: str = "*.json") -> list[Path]:
        return sorted(self.root.glob(f"{NEW_FOLDER}/*/{name}"))


def _add_to(columns: list[ColumnResults], new: ColumnResults) -> None:
    for index, results in enumerate(columns):
        if results.column == new.column:
            columns[index] = _joined(results, new)
            return
    columns.append(new)


def _joined(results: ColumnResults, new: ColumnResults) -> ColumnResults:
    return results.holding(results.results | new.results, results.setups | new.setups)


def _commonest_setup(results: ColumnResults) -> Setup | None:
    uses = Counter(repro_results.repro.setup for repro_results in results.results.values())
    for name, _ in uses.most_common():
        if name in results.setups:
            return results.setups[name]
    return None


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


@contextmanager
def _without_garbage_collection() -> Iterator[None]:
    """Results are many objects and no cycles, and the collector would spend most of the time looking through them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

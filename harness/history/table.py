"""The published results as one table, from which every page and export is made."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from packaging.version import Version

from harness.catalog.loading import load_catalog
from harness.catalog.matrix import load_matrix
from harness.catalog.repro import Repro
from harness.catalog.workspace import Workspace
from harness.core.builds import Column
from harness.core.versions import ranges
from harness.history.rows import Row
from harness.results.explanations import Explanations
from harness.results.published import ColumnResults, Published


@dataclass(frozen=True)
class Series:
    """Columns that differ only in their release, oldest first."""

    columns: tuple[Column, ...]
    title: str

    @property
    def ordinary(self) -> bool:
        """A CPU or default CUDA build on its default Python, without a GPU."""
        return self.columns[0].series[0] in ("cpu", "cuda") and not self.columns[0].gpu


@dataclass(frozen=True)
class Table:
    repros: Sequence[Repro]
    results: Sequence[ColumnResults]
    known_releases: Sequence[Version]
    explanations: Explanations

    @classmethod
    def load(cls, workspace: Workspace) -> "Table":
        releases, explanations = load_matrix(workspace.matrix).versions, Explanations(workspace.results)
        return cls(load_catalog(workspace.repros), Published(workspace.results).load(), releases, explanations)

    @cached_property
    def series(self) -> list[Series]:
        """The ordinary ones first, and the fullest of those before the others."""
        grouped: dict[tuple[str, ...], list[Column]] = {}
        for column in sorted((each.column for each in self.results), key=lambda one: (one.series, one.version)):
            grouped.setdefault(column.series, []).append(column)
        titles = _titles([columns[0] for columns in grouped.values()])
        found = map(Series, map(tuple, grouped.values()), titles)
        return sorted(found, key=lambda each: (not each.ordinary, -len(each.columns)))

    @cached_property
    def columns(self) -> list[Column]:
        return [column for series in self.series for column in series.columns]

    @cached_property
    def rows(self) -> list[Row]:
        by_column = {each.column: each for each in self.results}
        ordered = [by_column[column] for column in self.columns]
        return [Row.of(repro, [each.cell(repro) for each in ordered]) for repro in self.repros]

    @cached_property
    def releases(self) -> list[Version]:
        return sorted({*self.known_releases, *(column.version for column in self.columns)})

    def ranges(self, versions: Iterable[Version]) -> str:
        return ranges(versions, self.releases)


def _titles(columns: list[Column]) -> list[str]:
    short = [_title(column) for column in columns]
    return [
        title if short.count(title) == 1 else f"{title}, {column.source}, {column.platform}"
        for title, column in zip(short, columns, strict=True)
    ]


def _title(column: Column) -> str:
    build = {"cpu": "CPU", "cuda": "CUDA", "local": "CUDA" if column.cuda else "CPU"}.get(column.build, column.build)
    words = [f"{'Local ' if column.build == 'local' else ''}{build} build"]
    words += [f"Python {column.python}"] if "-py" in column.env else []
    words += [column.gpu or "no GPU"] if column.cuda else []
    return ", ".join(words)

"""Sorts the table's columns into series, which can be read release by release."""

from collections.abc import Iterable
from dataclasses import dataclass

from packaging.version import Version

from harness.core.builds import LOCAL, Column

_ORDINARY_BUILDS = ("cpu", "cuda")


@dataclass(frozen=True)
class Series:
    """Columns that differ only in their release."""

    # Oldest first.
    columns: tuple[Column, ...]
    # No other series of the table has the same one.
    title: str

    @property
    def build(self) -> str:
        return self.columns[0].build

    @property
    def source(self) -> str:
        return self.columns[0].source

    @property
    def platform(self) -> str:
        return self.columns[0].platform

    @property
    def versions(self) -> list[Version]:
        return [column.version for column in self.columns]

    @property
    def is_ordinary(self) -> bool:
        """A CPU or default CUDA build on its default Python, without a GPU."""
        column = self.columns[0]
        return column.build in _ORDINARY_BUILDS and not _names_python(column) and not column.gpu

    @property
    def versions_by_python(self) -> dict[str, list[Version]]:
        """The default Python depends on the release, so one series can have several. The oldest comes first."""
        found: dict[str, list[Version]] = {}
        for column in sorted(self.columns, key=lambda column: Version(column.python)):
            found.setdefault(column.python, []).append(column.version)
        return found


def group_into_series(columns: Iterable[Column]) -> list[Series]:
    """The ordinary ones first. Among those, and among the others, the fullest first."""
    groups: dict[tuple[str, ...], list[Column]] = {}
    for column in sorted(columns, key=lambda column: (column.series, column.version)):
        groups.setdefault(column.series, []).append(column)

    short_titles = [_short_title(group[0]) for group in groups.values()]
    found = []
    for group, title in zip(groups.values(), short_titles, strict=True):
        if short_titles.count(title) > 1:
            title += f", {group[0].source}, {group[0].platform}"
        found.append(Series(tuple(group), title))
    return sorted(found, key=lambda series: (not series.is_ordinary, -len(series.columns)))


def _short_title(column: Column) -> str:
    parts = [f"{_build_name(column)} build"]
    if _names_python(column):
        parts.append(f"Python {column.python}")
    if column.cuda:
        parts.append(column.gpu or "no GPU")
    return ", ".join(parts)


def _build_name(column: Column) -> str:
    if column.build == LOCAL:
        return "Local CUDA" if column.cuda else "Local CPU"
    if column.build in _ORDINARY_BUILDS:
        return column.build.upper()
    return column.build


def _names_python(column: Column) -> bool:
    """Whether the environment asks for a Python, in place of the release's default."""
    return "-py" in column.env

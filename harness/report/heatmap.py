"""heatmap.svg: the featured failures on the ordinary builds, for the README.

This module says where everything goes, and templates/heatmap.svg.jinja draws it.
"""

from dataclasses import dataclass
from pathlib import Path

from harness.core.builds import Column
from harness.core.outcome import Kind
from harness.history.rows import ReproRow
from harness.history.series import Series
from harness.history.table import Table
from harness.report.kinds import KIND_STYLES, Shade
from harness.report.labels import cell_glyph
from harness.util.templates import render

_TEMPLATE = Path(__file__).with_name("templates") / "heatmap.svg.jinja"
_MOST_UNFEATURED_ROWS = 12

# In pixels.
_CELL = 15
_GAP = 12
_MARGIN = 10
_HEADING_HEIGHT = 66
_LETTER_WIDTH = 6.7


@dataclass(frozen=True)
class _Square:
    x: int
    y: int
    css_class: str
    glyph: str


@dataclass(frozen=True)
class _RowName:
    x: int
    y: int
    text: str


@dataclass(frozen=True)
class _PanelColumn:
    """One release of a panel, with a square for each row."""

    x: int
    y: int
    version: str
    squares: list[_Square]


@dataclass(frozen=True)
class _Panel:
    """The part of the map that shows one series."""

    x: int
    title: str
    columns: list[_PanelColumn]

    @property
    def right(self) -> int:
        return self.x + max(len(self.columns) * _CELL, _text_width(self.title)) + _GAP


@dataclass(frozen=True)
class _KeyItem:
    square: _Square
    meaning: str

    @property
    def right(self) -> int:
        return self.square.x + _CELL + _text_width(self.meaning) + 2 * _GAP


def heat_map(table: Table) -> str:
    rows = _shown_rows(table)
    longest_name = max((_text_width(row.repro.id) for row in rows), default=0)
    panels_left = _MARGIN + longest_name + _GAP
    key_top = _row_top(len(rows)) + _GAP
    panels = _panels(_shown_series(table), rows, panels_left)
    key = _key(rows, key_top)
    right_edges = [panel.right for panel in panels] + [item.right for item in key]
    return render(
        _TEMPLATE,
        width=max(right_edges, default=panels_left),
        height=key_top + _CELL + _MARGIN,
        cell_size=_CELL,
        styles=KIND_STYLES,
        failure_shades=_failure_shades(),
        names=_row_names(rows),
        panels=panels,
        key=key,
    )


def _shown_rows(table: Table) -> list[ReproRow]:
    featured = [row for row in table.rows if row.repro.metadata.featured]
    return featured or table.rows[:_MOST_UNFEATURED_ROWS]


def _shown_series(table: Table) -> list[Series]:
    ordinary = [series for series in table.series if series.is_ordinary]
    return ordinary or table.series


def _row_names(rows: list[ReproRow]) -> list[_RowName]:
    return [_RowName(_MARGIN, _row_top(position), row.repro.id) for position, row in enumerate(rows)]


def _panels(shown_series: list[Series], rows: list[ReproRow], left: int) -> list[_Panel]:
    panels = []
    for series in shown_series:
        columns = []
        for position, column in enumerate(series.columns):
            columns.append(_panel_column(column, rows, left + position * _CELL))
        panel = _Panel(left, series.title, columns)
        panels.append(panel)
        left = panel.right
    return panels


def _panel_column(column: Column, rows: list[ReproRow], x: int) -> _PanelColumn:
    squares = []
    for position, row in enumerate(rows):
        cell = row.cells[column]
        css_class: str = cell.outcome.kind
        index = row.failure_index(cell.outcome)
        if index is not None and index % 2 == 1:
            css_class += " other"
        squares.append(_Square(x, _row_top(position), css_class, cell_glyph(row, cell)))
    return _PanelColumn(x, _HEADING_HEIGHT, str(column.version), squares)


def _key(rows: list[ReproRow], top: int) -> list[_KeyItem]:
    """Explains only the kinds that these rows have."""
    present: set[Kind] = set()
    for row in rows:
        present.update(cell.outcome.kind for cell in row.cells.values())

    items = []
    left = _MARGIN
    for kind, style in KIND_STYLES.items():
        if kind in present:
            item = _KeyItem(_Square(left, top, kind, style.glyph), style.meaning)
            items.append(item)
            left = item.right
    return items


def _failure_shades() -> dict[str, Shade]:
    """By CSS selector."""
    shades = {}
    for kind, style in KIND_STYLES.items():
        if kind in ("ok", "not-run"):
            continue
        shades[f".{kind}"] = style.shade
        if style.other_shade:
            shades[f".{kind}.other"] = style.other_shade
    return shades


def _row_top(position: int) -> int:
    return _HEADING_HEIGHT + position * _CELL


def _text_width(text: str) -> int:
    return round(_LETTER_WIDTH * len(text))

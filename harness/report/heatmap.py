"""heatmap.svg: the featured failures on the ordinary builds, for the README."""

from collections.abc import Iterator
from html import escape

from harness.history.rows import GLYPHS, Row
from harness.history.table import Series, Table
from harness.util.text import one_line

_CELL, _GAP, _LETTER, _TOP, _MARGIN = 15, 12, 6.7, 66, 10
_MOST_UNFEATURED = 12
_KEY = {
    "ok": "works",
    "raises": "raises (letters tell errors apart)",
    "wrong": "silently wrong",
    "warns": "warns",
    "crash": "crashes",
    "hang": "hangs",
    "not-run": "not run",
}
_STYLE = """\
text { font: 11px ui-monospace, Menlo, Consolas, monospace; fill: #1f2328 }
.page { fill: #fff } .title { font-weight: bold } .glyph { font-size: 10px; text-anchor: middle }
.ok rect { fill: #d9efe4 } .not-run rect { fill: none; stroke: #d0d7de; stroke-dasharray: 2 2 }
.raises rect { fill: #b93815 } .raises.other rect { fill: #6e1a08 } .wrong rect { fill: #6f3fc4 }
.warns rect { fill: #f2cf5b } .crash rect { fill: #24292f } .hang rect { fill: #0b63b8 }
.raises text, .wrong text, .crash text, .hang text { fill: #fff }
@media (prefers-color-scheme: dark) {
  text { fill: #e6edf3 } .page { fill: #0d1117 } .ok rect { fill: #173a2c } .not-run rect { stroke: #3d444d }
  .raises.other rect { fill: #8a2610 } .crash rect { fill: #e6edf3 } .warns text, .crash text { fill: #0d1117 }
}"""


def heat_map(table: Table) -> str:
    featured = [row for row in table.rows if row.repro.metadata and row.repro.metadata.featured]
    rows = featured or table.rows[:_MOST_UNFEATURED]
    left = _MARGIN + round(_LETTER * max((len(row.repro.id) for row in rows), default=0)) + _GAP
    parts = [_text(_MARGIN, _TOP + number * _CELL + 11, row.repro.id) for number, row in enumerate(rows)]
    for series in [each for each in table.series if each.ordinary] or table.series:
        parts += _panel(series, rows, left)
        left += max(len(series.columns) * _CELL, round(_LETTER * len(series.title))) + _GAP
    bottom = _TOP + len(rows) * _CELL + _GAP
    key, key_width = _key(rows, bottom)
    width, height = max(left, key_width), bottom + _CELL + _MARGIN
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img">'
    head = ["<title>Known failures by torch release</title>", f"<style>\n{_STYLE}\n</style>"]
    page = f'<rect class="page" width="{width}" height="{height}" rx="6"/>'
    return "\n".join([opening, *head, page, *parts, *key, "</svg>"]) + "\n"


def _panel(series: Series, rows: list[Row], left: int) -> Iterator[str]:
    yield _text(left, 18, series.title, 'class="title"')
    for across, column in enumerate(series.columns):
        x = left + across * _CELL
        yield _text(0, 0, str(column.version), f'transform="translate({x + 11} {_TOP - 3}) rotate(-90)"')
        for down, row in enumerate(rows):
            cell = row.cells[column]
            shade = " other" if row.number(cell.outcome) % 2 else ""
            yield _square(x, _TOP + down * _CELL, cell.outcome.kind + shade, row.glyph(column))


def _key(rows: list[Row], y: int) -> tuple[list[str], int]:
    shown = {cell.outcome.kind for row in rows for cell in row.cells.values()}
    parts, x = [], _MARGIN
    for kind in filter(shown.__contains__, _KEY):
        glyph = "A" if kind == "raises" else GLYPHS[kind]
        parts += [_square(x, y, kind, glyph), _text(x + _CELL + 4, y + 11, _KEY[kind])]
        x += _CELL + round(_LETTER * len(_KEY[kind])) + 2 * _GAP
    return parts, x


def _square(x: int, y: int, style: str, glyph: str) -> str:
    label = _text(x + _CELL // 2, y + 11, glyph, 'class="glyph"') if glyph else ""
    return f'<g class="{style}"><rect x="{x}" y="{y}" width="{_CELL - 1}" height="{_CELL - 1}" rx="2"/>{label}</g>'


def _text(x: int, y: int, text: str, attributes: str = "") -> str:
    return f'<text x="{x}" y="{y}" {attributes}>{escape(one_line(text))}</text>'

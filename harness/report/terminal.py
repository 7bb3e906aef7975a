"""Cells for the terminal. Everything is built as Text, so nothing that a script printed is read as markup."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.catalog.plain_script import PlainScript
from harness.core.builds import Column, Target, UserPython
from harness.core.signature import describe
from harness.history.rows import Row, headings, rows
from harness.results.cell import Cell
from harness.util.text import command_line, one_line

_COLOURS = {"ok": "green", "warns": "yellow", "not-run": "dim"}
_KEY = {"!": "! not as expected", "?": "? inconclusive", "-": "- not run", "/": "n/m flaky: failed n of m runs"}


def print_table(console: Console, cells: Sequence[Cell]) -> None:
    """What failed and how, then the grid, in as many parts as the terminal's width calls for."""
    if not (table_rows := rows(cells)):
        return
    _print_failures(console, table_rows)
    titles = headings(list(table_rows[0].cells))
    for columns in _parts(table_rows, titles, console.width):
        console.print(_grid(table_rows, {column: titles[column] for column in columns}))
    labels = "".join(row.label(column) for row in table_rows for column in titles)
    if key := [meaning for mark, meaning in _KEY.items() if mark in labels]:
        console.print(Text("   ".join(key), style="dim"))


def explanation(cell: Cell, rerun: str) -> str:
    """Expected beside observed, for a cell that needs attention."""
    rate = " in {} of {} runs".format(*cell.rate) if cell.verdict == "flaky" else ""
    lines = [
        f"{cell.subject.id} on {cell.column.env}: {cell.news if cell.is_news else f'inconclusive, as {cell.doubt}'}",
        f"  expected: {cell.expected or 'nothing in particular'}",
        f"  observed: {describe(cell.outcome, 400)}{rate}",
        f"  rerun:    {rerun}",
    ]
    return "\n".join(lines)


def rerun_command(cell: Cell, target: Target, options: Sequence[str]) -> str:
    program = cell.subject.program
    name = str(program.path) if isinstance(program, PlainScript) else cell.subject.id
    where = ["--python", target.path] if isinstance(target, UserPython) else ["--env", str(target)]
    return command_line(["torch-repro", "run", name, *where, "--rerun", *options])


def _print_failures(console: Console, table_rows: list[Row]) -> None:
    for row in (each for each in table_rows if each.failures):
        console.print(Text(one_line(row.repro.id), style="bold"))
        for outcome in row.failures.values():
            console.print(Text(f"  {row.letter(outcome):2}{row.wording(outcome, max(console.width - 4, 40))}"))
    console.print()


def _parts(table_rows: list[Row], titles: dict[Column, list[str]], width: int) -> list[list[Column]]:
    room = width - max(len(row.repro.id) for row in table_rows)
    parts: list[list[Column]] = [[]]
    used = 0
    for column, words in titles.items():
        needed = 2 + max(map(len, [*words, *(row.label(column) for row in table_rows)]))
        if parts[-1] and used + needed > room:
            parts.append([])
            used = 0
        parts[-1].append(column)
        used += needed
    return parts


def _grid(table_rows: list[Row], titles: dict[Column, list[str]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 1, 0, 0))
    table.add_column(overflow="fold")
    height = max(map(len, titles.values()))
    for words in titles.values():
        table.add_column(Text("\n".join(map(one_line, words + [""] * (height - len(words))))), no_wrap=True)
    for row in table_rows:
        table.add_row(Text(one_line(row.repro.id)), *(_label(row, column) for column in titles))
    return table


def _label(row: Row, column: Column) -> Text:
    cell = row.cells[column]
    colour = _COLOURS.get(cell.outcome.kind, "red")
    return Text(row.label(column), style=f"bold reverse {colour}" if cell.is_news else colour)

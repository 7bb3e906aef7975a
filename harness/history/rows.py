"""The table of repros by columns, in words that suit any medium."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import Column
from harness.core.outcome import Outcome
from harness.core.signature import Signature, describe, signature
from harness.results.cell import Cell
from harness.util.text import one_line

GLYPHS = {"ok": "·", "raises": "", "wrong": "≠", "warns": "!", "crash": "†", "hang": "∞", "not-run": ""}


@dataclass(frozen=True)
class Row:
    """Different failures in one row get different letters."""

    repro: Repro
    cells: dict[Column, Cell]
    failures: dict[Signature, Outcome]

    @classmethod
    def of(cls, repro: Subject, cells: Sequence[Cell]) -> "Row":
        failures: dict[Signature, Outcome] = {}
        for cell in cells:
            if cell.outcome.failed:
                failures.setdefault(cell.signature, cell.outcome)
        return cls(repro, {cell.column: cell for cell in cells}, failures)

    def number(self, outcome: Outcome) -> int:
        return list(self.failures).index(signature(outcome)) if outcome.failed else 0

    def letter(self, outcome: Outcome) -> str:
        return chr(ord("A") + self.number(outcome) % 26) if outcome.failed and len(self.failures) > 1 else ""

    def glyph(self, column: Column) -> str:
        """What tells a heat map's cell from the others without its colour."""
        cell = self.cells[column]
        kind, letter = cell.outcome.kind, self.letter(cell.outcome)
        return "~" * (cell.verdict == "flaky") + GLYPHS[kind] + (letter or "A" * (kind == "raises"))

    def wording(self, outcome: Outcome, limit: int) -> str:
        """The failure in one line. If that cannot tell it from another of the row's, the part where they differ."""
        example = self.failures[signature(outcome)]
        short, whole = describe(example, limit), describe(example, 1000)
        alike = [describe(each, 1000) for each in self.failures.values() if describe(each, limit) == short]
        if len(set(alike)) == 1:
            return short
        shared = next((at for at, letters in enumerate(zip_longest(*alike)) if len(set(letters)) > 1), 0)
        start = whole.rfind(" ", 0, max(shared - 20, 0)) + 1
        return one_line(f"{whole[: limit // 2]}... {whole[start:]}", limit)

    def label(self, column: Column) -> str:
        cell = self.cells[column]
        word = "-" if cell.outcome.kind == "not-run" else cell.outcome.kind
        rate = "{}/{}".format(*cell.rate) if cell.verdict == "flaky" else ""
        mark = "!" if cell.is_news else "?" if cell.verdict == "inconclusive" else ""
        return " ".join(filter(None, [word, self.letter(cell.outcome), rate, mark]))


def rows(cells: Sequence[Cell]) -> list[Row]:
    grouped: dict[str, list[Cell]] = {}
    for cell in cells:
        grouped.setdefault(cell.subject.id, []).append(cell)
    return [Row.of(group[0].subject, group) for group in grouped.values()]


def headings(columns: Sequence[Column]) -> dict[Column, list[str]]:
    """The version, the build, and whatever else tells a column from the others."""
    repeated = Counter((column.env, column.gpu) for column in columns)
    found = {}
    for column in columns:
        words = column.env.split("-", 1)
        if column.gpu or column.cuda:
            words.append(column.gpu or "no GPU")
        if repeated[column.env, column.gpu] > 1:
            words += [column.source, column.platform, f"py{column.python}"]
        found[column] = words
    return found

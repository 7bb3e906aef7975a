"""compatibility.md: one row for each failure, for reading on GitHub."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from urllib.parse import quote

from packaging.version import Version

from harness.core.outcome import Outcome
from harness.core.signature import describe
from harness.history.table import Series, Table
from harness.history.timeline import Change, History, Strand, is_same_failure
from harness.util.text import count, markdown, markdown_cell_code

_INTRODUCTION = """\
# Compatibility

<!-- Generated from results/ by `nox -s report`. Do not edit. -->

Everything here is a run of the failure's script on a real torch build, unless it says "not measured". A range is
written only where every release in it was run, and "by" marks a fix that follows a release which was not. Letters tell
one script's errors apart. Each failure links to its script, cause, advice, sources and workaround."""
_HEADER = ["Failure", "Error", "Affected", "Fixed in", "CPU and CUDA builds", "Workaround"]
_ERROR_LENGTH = 130


def compatibility_page(table: Table, histories: list[History]) -> str:
    if not table.columns:
        return f"{_INTRODUCTION}\n\nNothing has been published yet.\n"
    areas = {area: list(group) for area, group in groupby(histories, key=lambda each: each.row.repro.area)}
    contents = (f"[{markdown(area)}](#{quote(area.lower())}) ({len(group)})" for area, group in areas.items())
    blocks = [_INTRODUCTION, " · ".join(contents)]
    for area, group in areas.items():
        blocks += [f"## {markdown(area)}", _table(_HEADER, map(_line, group))]
    coverage = (_coverage(table, series) for series in table.series)
    blocks += ["## What was measured", _table(["Builds", "Source", "Platform", "Measured", "Python"], coverage)]
    return "\n\n".join([*blocks, *_explained(histories)]) + "\n"


def _line(history: History) -> list[str]:
    repro, metadata = history.row.repro, history.row.repro.metadata
    assert metadata is not None
    link = f"[{markdown(repro.id)}](../repros/{quote(repro.area)}/{repro.id})"
    name = f"{link}<br>{_prose(metadata.title)} ({metadata.nature})"
    if history.unmeasured:
        reported = "<br>".join(markdown_cell_code(str(rule)) for rule in metadata.expect if not rule.ok)
        return [name, reported, history.unmeasured, "", "", history.workaround]
    families = _families(history)
    errors = (_error(family, letter) for letter, family in families.items())
    affected = (line for strand in history.strands for line in _affected(history, strand, families))
    fixed = (line for strand in history.strands if (line := _fixed(history, strand)))
    builds = {None: "not compared", False: "same", True: "**differ**"}[history.builds_differ]
    return [name, *map("<br>".join, (errors, affected, fixed)), builds, markdown(history.workaround)]


def _families(history: History) -> dict[str, list[Outcome]]:
    """The row's failures by letter, each with its rewordings."""
    found: list[list[Outcome]] = []
    for outcome in history.row.failures.values():
        if family := next((each for each in found if is_same_failure(each[0], outcome)), None):
            family.append(outcome)
        else:
            found.append([outcome])
    return {f"{chr(ord('A') + number)}: " if len(found) > 1 else "": each for number, each in enumerate(found)}


def _error(family: list[Outcome], letter: str) -> str:
    wordings = f" ({len(family)} wordings)" if len(family) > 1 else ""
    return f"{letter}{markdown_cell_code(describe(family[-1], _ERROR_LENGTH))}{wordings}"


def _affected(history: History, strand: Strand, families: dict[str, list[Outcome]]) -> Iterator[str]:
    label, cells = markdown(history.label(strand)), strand.cells
    if label:
        yield f"*{label}:*"
    for letter, family in families.items():
        if versions := [version for version, cell in cells.items() if is_same_failure(family[0], cell.outcome)]:
            yield letter + history.table.ranges(versions)
    if not any(cell.outcome.failed for cell in cells.values()):
        yield f"ok on {history.table.ranges(cells)}"
    for version, cell in cells.items():
        if cell.verdict == "flaky":
            yield "flaky on {}: {} of {} runs".format(version, *cell.rate)
    if surprises := [version for version, cell in cells.items() if cell.is_news]:
        yield f"**not as expected on {history.table.ranges(surprises)}**"


def _fixed(history: History, strand: Strand) -> str:
    changes = list(history.changes(strand))
    first = next((at for at, change in enumerate(changes) if change.kind == "fixed"), len(changes))
    steps = [_step(change) for change in changes[first:] if change.kind in ("fixed", "returned", "introduced")]
    label = markdown(history.label(strand))
    return (f"*{label}:* " if label else "") + ", ".join(steps) if steps else ""


def _step(change: Change) -> str:
    version = change.after.column.version
    python = f" (with Python {change.after.column.python})" if change.may_be_python else ""
    if change.kind == "fixed":
        return f"{'by ' if change.untested else ''}{version}{python}"
    return f"fails again {'by' if change.untested else 'in'} {version}{python}"


def _coverage(table: Table, series: Series) -> list[str]:
    columns = series.columns
    pythons = (
        f"{python}: {table.ranges(column.version for column in columns if column.python == python)}"
        for python in sorted({column.python for column in columns}, key=Version)
    )
    names = map(markdown, (series.title, columns[0].source, columns[0].platform))
    return [*names, count(len(columns), "release"), "<br>".join(pythons)]


def _explained(histories: list[History]) -> list[str]:
    verdicts = Counter(each.verdict for history in histories for each in history.explanations)
    if not verdicts:
        return []
    changes = sum(len(history.explainable) for history in histories)
    counts = [changes, *(verdicts[each] for each in ("proven", "native", "not found")), changes - verdicts.total()]
    header = ["Changes", "Proven in Python code", "Native", "Not found", "Not tried"]
    method = "What `explain` found wherever a failure comes or goes between neighbouring releases. The site shows each."
    return ["## What was explained", method, _table(header, [list(map(str, counts))])]


def _prose(text: str) -> str:
    """Authors may mark code with backticks. Everything else stays plain."""
    pieces = " ".join(text.split()).split("`")
    if len(pieces) % 2 == 0:
        return markdown(text)
    return "".join(
        markdown_cell_code(piece) if index % 2 else markdown(f"x{piece}x")[1:-1] for index, piece in enumerate(pieces)
    )


def _table(header: list[str], body: Iterable[list[str]]) -> str:
    return "\n".join(f"| {' | '.join(line)} |" for line in [header, ["---"] * len(header), *body])

"""What `diff` prints."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console

from harness.cli.console import answer_console
from harness.core.signature import describe
from harness.history.comparison import is_affected, is_refusal
from harness.history.rows import ReproRow
from harness.history.upgrade import IncomparablePair, ReproPair, Upgrade
from harness.report.documents import outcome_json
from harness.report.kinds import KIND_STYLES
from harness.report.labels import REFUSAL, cell_letter
from harness.results.cell import Cell
from harness.util.text import one_line

_LEAST_WIDTH = 60


def upgrade_json(upgrade: Upgrade) -> dict[str, Any]:
    return {
        "broken": _group_json(upgrade.broken),
        "fixed": _group_json(upgrade.fixed),
        "changed": _group_json(upgrade.changed),
        "unknown": _group_json(upgrade.unknown),
        "before": upgrade.before.model_dump(),
        "after": upgrade.after.model_dump(),
    }


def print_upgrade(upgrade: Upgrade) -> None:
    console = answer_console()
    console.print(_title(upgrade), style="bold", soft_wrap=True)
    _print_group(console, "Breaks", upgrade.broken, style="red")
    _print_group(console, "Gets fixed", upgrade.fixed, style="green")
    _print_group(console, "Fails differently", upgrade.changed, style="dim")
    if upgrade.unknown:
        _print_unknown(console, upgrade.unknown)


def _gravest_first(pairs: Sequence[ReproPair]) -> list[ReproPair]:
    return sorted(pairs, key=lambda pair: (-_severity(pair), pair.repro.id))


def _severity(pair: ReproPair) -> int:
    before = KIND_STYLES[pair.before.outcome.kind]
    after = KIND_STYLES[pair.after.outcome.kind]
    return max(before.severity, after.severity)


def _group_json(pairs: Sequence[ReproPair]) -> list[dict[str, Any]]:
    return [_pair_json(pair) for pair in _gravest_first(pairs)]


def _pair_json(pair: ReproPair) -> dict[str, Any]:
    metadata = pair.repro.metadata
    return {
        "repro": pair.repro.id,
        "title": metadata.title,
        "nature": metadata.nature,
        "advice": metadata.advice,
        "before": outcome_json(pair.before.outcome),
        "after": outcome_json(pair.after.outcome),
        "reason": pair.reason if isinstance(pair, IncomparablePair) else None,
    }


def _title(upgrade: Upgrade) -> str:
    pythons = upgrade.before.python
    if upgrade.after.python != upgrade.before.python:
        pythons += f" to {upgrade.after.python}"
    releases = f"{upgrade.before.version} to {upgrade.after.version}"
    return one_line(f"{releases}: {upgrade.series.title}, Python {pythons}")


def _print_group(console: Console, heading: str, pairs: Sequence[ReproPair], style: str) -> None:
    width = max(console.width, _LEAST_WIDTH)
    console.print(f"\n{heading} ({len(pairs)})", style="bold", soft_wrap=True)
    for pair in _gravest_first(pairs):
        name = one_line(f"{pair.repro.id}: {pair.repro.metadata.title}", width - 2)
        console.print(f"  {name}", soft_wrap=True)
        for when, cell in (("was", pair.before), ("now", pair.after)):
            if cell.outcome.failed:
                console.print(_failure_line(when, pair.row, cell, width), style=style, soft_wrap=True)


def _failure_line(when: str, row: ReproRow, cell: Cell, width: int) -> str:
    start = f"    {when} "
    if cell.verdict == "flaky":
        start += f"in {cell.rate} "
    if is_refusal(cell):
        start += f"{REFUSAL}, "
    if letter := cell_letter(row, cell):
        start += f"{letter}: "
    return start + describe(cell.outcome, width - len(start))


def _print_unknown(console: Console, pairs: Sequence[IncomparablePair]) -> None:
    width = max(console.width, _LEAST_WIDTH)
    names_by_reason: dict[str, list[str]] = {}
    for pair in sorted(pairs, key=lambda pair: pair.repro.id):
        names_by_reason.setdefault(pair.reason, []).append(_name_with_failing_side(pair))
    console.print(f"\nCould not be compared ({len(pairs)})", style="bold", soft_wrap=True)
    for reason, names in sorted(names_by_reason.items()):
        console.print(f"  {one_line(reason, width - 2)}", soft_wrap=True)
        for name in names:
            console.print(f"    {name}", style="dim", soft_wrap=True)


def _name_with_failing_side(pair: ReproPair) -> str:
    affected = [cell for cell in (pair.before, pair.after) if is_affected(cell)]
    releases = " and ".join(str(cell.column.version) for cell in affected)
    return one_line(f"{pair.repro.id}, which fails on {releases}" if releases else pair.repro.id)

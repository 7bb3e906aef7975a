"""What `run` prints when it is done."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich.text import Text

from harness.cli.console import answer_console
from harness.core.signature import describe
from harness.report.documents import cell_json
from harness.report.terminal import explanation, print_table, rerun_command
from harness.run.sweep import EnvironmentResult
from harness.util.text import one_line, plain

_SUMMARY = {"expected": "as expected", "surprise": "surprising", "flaky": "flaky", "inconclusive": "inconclusive"}


def visits_json(visits: Sequence[EnvironmentResult]) -> dict[str, Any]:
    return {
        "results": [cell_json(cell) for visit in visits for cell in visit.cells],
        "environments": [{"env": each.column.env, "status": each.status, "reason": each.reason} for each in visits],
    }


def print_visits(visits: Sequence[EnvironmentResult], options: list[str]) -> None:
    console = answer_console()
    cells = [cell for visit in visits for cell in visit.cells]
    print_table(console, cells)
    notices = [Text(line, style="yellow") for line in _caveats(visits)]
    for visit in (each for each in visits if each.status == "measured"):
        for cell in (each for each in visit.cells if each.is_news or each.verdict == "inconclusive"):
            notices.append(Text(f"\n{plain(explanation(cell, rerun_command(cell, visit.target, options)))}"))
    for notice in notices:
        console.print(notice, soft_wrap=True)
    counts = Counter(
        _SUMMARY.get(cell.verdict) or ("not run" if cell.outcome.kind == "not-run" else "run") for cell in cells
    )
    summary = ", ".join(f"{counts[word]} {word}" for word in (*_SUMMARY.values(), "run", "not run") if counts[word])
    console.print(Text(f"\n{summary}", style="bold"))


def _caveats(visits: Sequence[EnvironmentResult]) -> list[str]:
    lines = []
    nothing_ran = all(cell.outcome.kind == "not-run" for visit in visits for cell in visit.cells)
    for visit in visits:
        if visit.status != "measured":
            what = "skipped" if visit.status == "skipped" else "could not be installed"
            lines.append(f"{visit.column.env} {what}: {visit.reason}")
            continue
        for cell in (each for each in visit.cells if each.verdict != "inconclusive"):
            place, control = f"{cell.subject.id} on {cell.column.env}", cell.workaround_outcome
            if control and control.kind != "ok":
                lines.append(f"{place}: the workaround does not work ({describe(control)})")
            if nothing_ran:
                lines.append(f"{place}: {describe(cell.outcome)}")
    return [one_line(line) for line in lines]

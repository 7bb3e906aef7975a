"""What `run` prints when it is done."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from rich.text import Text

from harness.cli.console import answer_console
from harness.core.signature import describe
from harness.report.documents import cell_json
from harness.report.terminal import expected_and_observed, print_table, rerun_command
from harness.results.cell import Cell
from harness.run.command import RunResult
from harness.run.environment_result import EnvironmentResult
from harness.util.text import one_line, plain

_VERDICT_WORDS = {"expected": "as expected", "surprise": "surprising", "flaky": "flaky", "inconclusive": "inconclusive"}
_SUMMARY_ORDER = (*_VERDICT_WORDS.values(), "run", "not run")


def run_json(result: RunResult) -> dict[str, Any]:
    environments = []
    for environment in result.environments:
        environments.append({"env": environment.column.env, "status": environment.status, "reason": environment.reason})
    return {"results": [cell_json(cell) for cell in result.cells], "environments": environments}


def print_run(result: RunResult, flags: list[str]) -> None:
    """`flags` go into each command that repeats a cell."""
    if not result.environments:
        return
    console = answer_console()
    print_table(console, result.cells)
    for environment in result.environments:
        for caveat in _caveats(environment, result.nothing_ran):
            console.print(Text(one_line(caveat), style="yellow"), soft_wrap=True)
    for environment in result.environments:
        for cell in _cells_to_explain(environment):
            rerun = rerun_command(cell, environment.target, flags)
            console.print(Text(f"\n{plain(expected_and_observed(cell, rerun))}"), soft_wrap=True)
    console.print(Text(f"\n{_summary(result.cells)}", style="bold"))


def _caveats(environment: EnvironmentResult, nothing_ran: bool) -> Iterator[str]:
    env = environment.column.env
    if environment.status != "measured":
        what = "skipped" if environment.status == "skipped" else "could not be installed"
        yield f"{env} {what}: {environment.reason}"
        return
    for cell in environment.cells:
        if cell.verdict == "inconclusive":
            continue
        workaround = cell.workaround_outcome
        if workaround and workaround.kind != "ok":
            yield f"{cell.subject.id} on {env}: the workaround does not work ({describe(workaround)})"
        if nothing_ran:
            yield f"{cell.subject.id} on {env}: {describe(cell.outcome)}"


def _cells_to_explain(environment: EnvironmentResult) -> list[Cell]:
    if environment.status != "measured":
        return []
    return [cell for cell in environment.cells if cell.is_unexpected or cell.verdict == "inconclusive"]


def _summary(cells: list[Cell]) -> str:
    counts = Counter(_summary_word(cell) for cell in cells)
    return ", ".join(f"{counts[word]} {word}" for word in _SUMMARY_ORDER if counts[word])


def _summary_word(cell: Cell) -> str:
    if cell.verdict in _VERDICT_WORDS:
        return _VERDICT_WORDS[cell.verdict]
    return "not run" if cell.outcome.kind == "not-run" else "run"

"""Goes through the environments, installing the next one while this one runs."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from harness.catalog.subject import Subject
from harness.core.builds import LOCAL, Column, EnvId, Setup, Target, UserPython
from harness.core.outcome import Observation, not_run
from harness.measure.context import MeasureContext
from harness.measure.measurer import Measurer
from harness.results.cell import Cell
from harness.util import host
from harness.util.errors import HarnessError, InputError, NoRoomError, UnavailableError
from harness.util.process import Workers
from harness.util.text import count


@dataclass(frozen=True)
class EnvironmentResult:
    """What came of one environment. A skipped one does not exist for this platform; a failed one may."""

    target: Target
    column: Column
    cells: list[Cell]
    status: Literal["measured", "skipped", "failed"] = "measured"
    reason: str = ""
    setups: Mapping[str, Setup] = field(default_factory=dict)


# Measures these repros in that column once more, in fresh processes.
Again = Callable[[Column, Sequence[Subject]], EnvironmentResult]
AfterEach = Callable[[EnvironmentResult, Again], None]


def sweep(
    context: MeasureContext,
    targets: Sequence[Target],
    repros: Sequence[Subject],
    after_each: AfterEach | None = None,
) -> list[EnvironmentResult]:
    visits = []
    with ExitStack() as stack:
        measurers = [stack.enter_context(Measurer(context, target)) for target in targets]
        installer = stack.enter_context(Workers(1))
        prepared = installer.submit(measurers[0].prepare, repros)
        for index, measurer in enumerate(measurers):
            problem = _finish_preparing(measurer, repros, prepared, retry=index > 0)
            if index + 1 < len(measurers):
                prepared = installer.submit(measurers[index + 1].prepare, repros)
            visit = (
                unvisited(context, measurer.target, repros, problem) if problem else _visit(context, measurer, repros)
            )
            if after_each and not problem:
                after_each(visit, partial(measure_again, context, current=measurer))
            visits.append(visit)
            measurer.close()
    return visits


def measure_again(
    context: MeasureContext, column: Column, repros: Sequence[Subject], current: Measurer | None = None
) -> EnvironmentResult:
    is_open = current is not None and current.manifest.column == column
    if column.source == LOCAL and not is_open:
        raise HarnessError("its interpreter is not part of this run")
    with ExitStack() as stack:
        if not (current and is_open):
            current = stack.enter_context(Measurer(context.restricted_to(column.source), EnvId.parse(column.env)))
        if current.manifest.column != column:
            raise HarnessError("that column was measured on another kind of machine")
        return EnvironmentResult(current.target, column, current.measure_all(repros, fresh=True), setups=current.setups)


def exit_code(visits: Sequence[EnvironmentResult], something_must_run: bool = True) -> int:
    cells = [cell for visit in visits for cell in visit.cells]
    idle = something_must_run and all(cell.outcome.kind == "not-run" for cell in cells)
    if idle or any(visit.status == "failed" for visit in visits):
        return 3
    if any(cell.is_news for cell in cells):
        return 1
    return 3 if any(cell.verdict == "inconclusive" for cell in cells) else 0


def _finish_preparing(
    measurer: Measurer, repros: Sequence[Subject], prepared: Future[None], retry: bool
) -> Exception | None:
    try:
        try:
            prepared.result()
        except NoRoomError:
            if not retry:
                raise
            # The environment before this one was in use then. Now it can be evicted.
            measurer.prepare(repros)
    except InputError:
        raise
    except (HarnessError, OSError) as error:
        if isinstance(measurer.target, UserPython):
            raise
        return error
    return None


def _visit(context: MeasureContext, measurer: Measurer, repros: Sequence[Subject]) -> EnvironmentResult:
    started = time.monotonic()
    cells = measurer.measure_all(repros)
    column, reused = measurer.manifest.column, sum(cell.reused for cell in cells)
    detail = f", {reused} from earlier runs" if reused else ""
    context.progress.note(f"{column.env}: {count(len(cells), 'script')} in {time.monotonic() - started:.1f} s{detail}.")
    return EnvironmentResult(measurer.target, column, cells, setups=measurer.setups)


def unvisited(
    context: MeasureContext, target: Target, repros: Sequence[Subject], problem: Exception
) -> EnvironmentResult:
    skipped = isinstance(problem, UnavailableError)
    context.progress.note(f"{target}: {'skipped' if skipped else 'could not be installed'}.")
    column = Column(env=str(target), source="", platform=host.PLATFORM, python="")
    observation = Observation(script="", date="", outcome=not_run(str(problem)))
    cells = [Cell(repro, column, observation, obstructed=not skipped) for repro in repros]
    return EnvironmentResult(target, column, cells, "skipped" if skipped else "failed", str(problem))

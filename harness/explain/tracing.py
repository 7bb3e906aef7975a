"""Finds out which units of a build the script runs."""

import logging
import re
from collections.abc import Iterable
from dataclasses import dataclass

from packaging.version import Version

from harness.core.outcome import Outcome
from harness.explain.build_runner import BuildRunner
from harness.explain.installed_code import InstalledCode, UnitId
from harness.explain.likeness import is_same_outcome
from harness.explain.plans import TraceFunctions, WatchSetters
from harness.util.text import count

log = logging.getLogger(__name__)

_TRACEBACK_FRAME = re.compile(r'File "([^"]+)", line (\d+)')


@dataclass(frozen=True)
class TracedBuild:
    """One of the two builds, with what the script does there when nothing is moved."""

    runner: BuildRunner
    code: InstalledCode
    outcome: Outcome
    # In the order in which they first ran.
    ran: tuple[UnitId, ...]

    @property
    def version(self) -> Version:
        return self.runner.column.version

    @property
    def on_stack(self) -> list[UnitId]:
        """The units in the outcome's traceback, outermost first."""
        stack = []
        for path, line in _TRACEBACK_FRAME.findall(self.outcome.traceback):
            if unit_id := self.code.id_at(path, int(line)):
                stack.append(unit_id)
        return stack


def trace(runner: BuildRunner, outcome: Outcome) -> TracedBuild:
    """`outcome` is that of a plain run, because tracing can change it."""
    code = InstalledCode(runner.environment.open().packages_folder)
    ran = _units_at(runner.run(TraceFunctions()).notes, code)
    log.info("%s runs %s of torch's Python code", runner.column.env, count(len(ran), "unit"))
    return TracedBuild(runner, code, outcome, ran)


def trace_setters(build: TracedBuild) -> tuple[UnitId, ...] | None:
    """The units that change a native setting while a module is imported. None if watching changed the outcome."""
    run = build.runner.run(WatchSetters(), fresh=True)
    if not is_same_outcome(run.outcome, build.outcome):
        return None
    return _units_at(run.notes, build.code)


def _units_at(notes: Iterable[str], code: InstalledCode) -> tuple[UnitId, ...]:
    unit_ids = []
    for note in notes:
        line, _, path = note.partition(" ")
        if unit_id := code.id_at(path, int(line)):
            unit_ids.append(unit_id)
    return tuple(dict.fromkeys(unit_ids))

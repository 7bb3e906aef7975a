"""Finds out which units of a build the script runs."""

import logging
import re
from dataclasses import dataclass

from packaging.version import Version

from harness.core.outcome import Outcome
from harness.explain.build_runner import BuildRunner
from harness.explain.installed_code import InstalledCode, UnitId
from harness.explain.plans import TraceFunctions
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
    started = []
    for note in runner.run(TraceFunctions()).notes:
        line, _, path = note.partition(" ")
        if unit_id := code.id_at(path, int(line)):
            started.append(unit_id)
    ran = tuple(dict.fromkeys(started))
    log.info("%s runs %s of torch's Python code", runner.column.env, count(len(ran), "unit"))
    return TracedBuild(runner, code, outcome, ran)

"""Runs jobs in one environment, each in its own process and scratch folder. Any number of threads may call it."""

import re
import shutil
import sys
import tempfile
import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from harness.catalog.command import Command
from harness.catalog.repro import ReproScript
from harness.catalog.script import Script
from harness.catalog.subject import Program
from harness.core.builds import Environment
from harness.core.outcome import Outcome, not_run
from harness.execution.commands import through_runner
from harness.execution.forks import ForkServers
from harness.execution.machine_lock import MachineLock
from harness.execution.preload import preload_for
from harness.execution.reading import Reading
from harness.execution.sandbox import sandbox_prefix
from harness.execution.variables import make_folders, script_variables
from harness.util.files import remove_tree
from harness.util.process import INSIDE, SupervisedProcess, spawn

_IMPORT_ALLOWANCE = 30
_NEARLY_FULL = 100_000
_IMPORTS_TORCH = re.compile(r"(import|from) (.*, )?torch")


@dataclass(frozen=True)
class Job:
    """`plan` is for inside/instrumentation.py."""

    program: Program
    seconds: float
    memory: int
    variables: Mapping[str, str] = field(default_factory=dict)
    sandbox: bool = False
    fresh: bool = False
    plan: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Execution:
    """What came of one job."""

    outcome: Outcome
    # It ran in a fresh process, and not in a fork.
    fresh: bool
    # What inside/instrumentation.py wrote, if the job had a plan.
    notes: tuple[str, ...] = ()


class Executor:
    """`shared` holds the variables that every job gets; a job with others needs a fresh process."""

    def __init__(
        self,
        environment: Environment,
        turns: MachineLock,
        gpu_lock: AbstractContextManager[object],
        shared: Mapping[str, str],
    ) -> None:
        self.environment = environment
        self._machine_lock, self._gpu_lock, self._shared = turns, gpu_lock, shared
        # Not in the cache: multiprocessing puts sockets in TMPDIR, and their paths must be short.
        self._root = Path(tempfile.mkdtemp(prefix="repro-")).resolve()
        self._numbers = count()
        self._lock = threading.Lock()
        self._servers: ForkServers | None = None

    def run(self, job: Job) -> Execution:
        with self._gpu_lock if self._may_use_gpu(job.program) else nullcontext():
            with self._machine_lock.shared() as was_busy:
                execution = self._attempt(job)
                outcome = execution.outcome
                busy = outcome.kind == "hang" and was_busy()
            still_importing = outcome.kind == "hang" and _IMPORTS_TORCH.match(outcome.line)
            if not busy and not still_importing:
                return execution
            with self._machine_lock.alone():
                return self._attempt(replace(job, seconds=job.seconds + _IMPORT_ALLOWANCE) if still_importing else job)

    def close(self) -> None:
        if self._servers:
            self._servers.close()
        remove_tree(self._root)

    def _attempt(self, job: Job) -> Execution:
        for module in self._preloads(job):
            if self._fork_servers().offers(module) and (outcome := self._once(job, module)):
                return outcome
        outcome = self._once(job, None)
        assert outcome is not None
        return outcome

    def _preloads(self, job: Job) -> list[str]:
        forkable = sys.platform == "linux" and not (job.fresh or job.sandbox) and job.variables == self._shared
        module = preload_for(job.program) if forkable and isinstance(job.program, Script) else None
        return list(dict.fromkeys([module, "torch"])) if module else []

    def _once(self, job: Job, preload: str | None) -> Execution | None:
        """None for a fork that does not count: its supervisor was killed, or it never imported what was preloaded."""
        scratch = self._root / str(next(self._numbers))
        try:
            make_folders(scratch)
            home = _lay_out(job.program, scratch / "work")
            if job.plan:
                (scratch / "channel" / "plan").write_text(ascii(job.plan))
            kept = self._fork(job, scratch, home, preload) if preload else self._spawn(job, scratch, home)
            ending = kept.wait(job.seconds, job.memory)
            reading = Reading(job.program, home, scratch / "channel", ending, self._labels(scratch, home))
            if preload and (ending.code is None or (preload != "torch" and not reading.reported("revealed"))):
                return None
            outcome = reading.outcome()
            # On a full disk the runner cannot report either, so whatever it seems to say is unreliable.
            outcome = outcome if shutil.disk_usage(self._root).free > _NEARLY_FULL else not_run("the disk is full")
            return Execution(outcome, preload is None, tuple(reading.notes))
        finally:
            remove_tree(scratch)

    def _fork(self, job: Job, scratch: Path, script: Path, preload: str) -> SupervisedProcess:
        request = {
            "script": str(script),
            "folder": str(scratch / "work"),
            "channel": str(scratch / "channel"),
            "variables": script_variables(self.environment, scratch, job.variables),
        }
        return self._fork_servers().fork(preload, request)

    def _spawn(self, job: Job, scratch: Path, home: Path) -> SupervisedProcess:
        program, environment = job.program, self.environment
        variables = script_variables(environment, scratch, job.variables)
        python = [str(environment.python), str(INSIDE / "runner.py"), str(scratch / "channel")]
        if isinstance(program, Command):
            folder, own = home, [home]
            command = through_runner(program, python, variables["PATH"], scratch)
        else:
            folder, own = (
                scratch / "work",
                [] if isinstance(program, ReproScript) else [home, *program.companions, *program.bulky],
            )
            command = [*python, str(home)]
        readable = [*environment.manifest.prefixes, *environment.manifest.site, INSIDE, *own]
        sandbox = sandbox_prefix(map(str, readable), scratch, folder) if job.sandbox else []
        return spawn(command, folder=folder, variables=variables, leftovers=self._root, sandbox=sandbox)

    def _fork_servers(self) -> ForkServers:
        with self._lock:
            if self._servers is None:
                scratch = self._root / "server"
                make_folders(scratch)
                variables = script_variables(self.environment, scratch, self._shared)
                self._servers = ForkServers(self.environment.python, scratch / "work", variables, self._root)
            return self._servers

    def _may_use_gpu(self, program: Program) -> bool:
        if not self.environment.manifest.column.gpu:
            return False
        return isinstance(program, Command) or re.search("(?i)cuda|nccl|triton|accelerator", program.source) is not None

    def _labels(self, scratch: Path, home: Path) -> dict[str, str]:
        manifest = self.environment.manifest
        labels = {
            str(Path.home()): "~",
            **dict.fromkeys(manifest.prefixes, "<python>"),
            **dict.fromkeys(manifest.site, ""),
            **dict.fromkeys(map(str, (self._root, self._root / "server", scratch)), "<scratch>"),
            str(INSIDE): "<runner>",
            str(home if home.is_dir() else home.parent): "",
        }
        return {folder: label for folder, label in labels.items() if Path(folder).name}


def _lay_out(program: Program, work: Path) -> Path:
    """Copies the script's files to its working folder, and returns the script to run or the command's folder."""
    if isinstance(program, Command):
        return program.folder
    for file in (*program.companions, *([program.path] if isinstance(program, ReproScript) else [])):
        copy = work / file.relative_to(program.path.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    for path in program.bulky:
        (work / path.name).symlink_to(path)
    return work / program.path.name if isinstance(program, ReproScript) else program.path

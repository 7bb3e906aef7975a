"""Runs a process under a supervisor (inside/supervisor.py): bounded in time, memory and output, and leaving nothing behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

INSIDE = Path(__file__).parents[1] / "inside"
OUTPUT_HEAD, OUTPUT_TAIL = 4_000, 12_000
_POLL_SECONDS = 0.15
_STOP_SECONDS = 10

# Only the main thread hears Ctrl-C. It sets this, and every other thread's wait ends in KeyboardInterrupt too.
interrupted = threading.Event()

Limit = Literal["time", "memory"]


@dataclass(frozen=True)
class Ending:
    """`code` is minus the signal for a killed process, and None if the supervisor itself was lost."""

    code: int | None
    output: str
    seconds: float
    limit: Limit | None


class Workers(ThreadPoolExecutor):
    """A pool whose work is stopped, not waited for, when its block ends in an exception."""

    def __exit__(self, error_type: object, *_: object) -> Literal[False]:
        stopping = error_type is not None and not interrupted.is_set()
        if stopping:
            interrupted.set()
        try:
            self.shutdown(cancel_futures=error_type is not None)
        finally:
            if stopping:
                interrupted.clear()
        return False


class SupervisedProcess:
    """The harness's ends of a supervisor's three pipes. `start` is given the other ends: control, status and output."""

    def __init__(
        self,
        start: Callable[[int, int, int], subprocess.Popen[bytes] | None],
        on_output: Callable[[str], None] | None = None,
        sandboxed: bool = False,
    ) -> None:
        control, self._control = os.pipe()
        status_reader, status = os.pipe()
        output_reader, output = os.pipe()
        self._said: dict[str, int] = {}
        self._head, self._tail, self._cut = b"", b"", False
        self._sandboxed = sandboxed
        self._done = threading.Event()
        self._reader = threading.Thread(target=self._read_output, args=(output_reader, on_output), daemon=True)
        self._reader.start()
        threading.Thread(target=self._read_status, args=(status_reader,), daemon=True).start()
        try:
            self._popen = start(control, status, output)
        except BaseException:
            os.close(self._control)
            raise
        finally:
            for descriptor in (control, status, output):
                os.close(descriptor)

    def wait(self, seconds: float | None = None, memory: int | None = None) -> Ending:
        started = time.monotonic()
        try:
            limit = self._watch(None if seconds is None else started + seconds, memory)
        finally:
            self.stop()
        gap = b"\n[...]\n" if self._cut else b""
        output = (self._head + gap + self._tail).decode(errors="replace")
        return Ending(self._said.get("exit"), output, round(time.monotonic() - started, 3), limit)

    def stop(self) -> None:
        if not self._done.is_set():
            with suppress(OSError):
                os.write(self._control, b"x")
        self._done.wait(_STOP_SECONDS)
        if "exit" not in self._said:
            self._kill_survivors()
        os.close(self._control)
        if self._popen:
            self._popen.wait()
        self._reader.join(1)

    def _watch(self, deadline: float | None, memory: int | None) -> Limit | None:
        while not self._done.wait(_POLL_SECONDS):
            if interrupted.is_set():
                raise KeyboardInterrupt
            if memory is not None and _uses_more_than(memory, self._family()[1:]):
                return "memory"
            if deadline is not None and time.monotonic() > deadline:
                return "time"
        return None

    def _family(self, root: int | None = None) -> list[psutil.Process]:
        root = root or (self._popen.pid if self._popen else self._said.get("supervisor"))
        with suppress(psutil.Error):
            if root:
                parent = psutil.Process(root)
                return [parent, *parent.children(recursive=True)]
        return []

    def _kill_survivors(self) -> None:
        # In a sandbox the supervisor reports the ids of another namespace, and everything there dies with it anyway.
        child = None if self._sandboxed else self._said.get("pid")
        for process in self._family() + (self._family(child) if child else []):
            with suppress(psutil.Error):
                process.kill()
        if child and os.name == "posix":
            with suppress(OSError):
                os.killpg(child, signal.SIGKILL)

    def _read_status(self, descriptor: int) -> None:
        with open(descriptor) as lines:
            for word, _, number in (line.partition(" ") for line in lines):
                with suppress(ValueError):
                    self._said[word] = int(number)
                if word == "exit":
                    break
        self._done.set()

    def _read_output(self, descriptor: int, on_output: Callable[[str], None] | None) -> None:
        while chunk := os.read(descriptor, 1 << 16):
            room = OUTPUT_HEAD - len(self._head)
            self._head += chunk[:room]
            tail = self._tail + chunk[room:]
            self._tail, self._cut = tail[-OUTPUT_TAIL:], self._cut or len(tail) > OUTPUT_TAIL
            if on_output:
                on_output(chunk.decode(errors="replace"))
        os.close(descriptor)


def spawn(
    command: Sequence[str | Path],
    *,
    folder: Path,
    variables: Mapping[str, str],
    leftovers: Path | None = None,
    sandbox: Sequence[str] = (),
    pass_fds: Sequence[int] = (),
    on_output: Callable[[str], None] | None = None,
) -> SupervisedProcess:
    """`leftovers` is a folder for the supervisor to remove if the harness dies."""
    # A sandbox shows the environment's interpreter only, so there the supervisor runs on that one.
    python = command[0] if sandbox else sys.executable
    words = [*sandbox, python, "-I", "-S", INSIDE / "supervisor.py", leftovers or "", *command]

    def start(control: int, status: int, output: int) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            words,
            stdin=control,
            stdout=status,
            stderr=output,
            cwd=folder,
            env=variables,
            pass_fds=pass_fds,
            start_new_session=True,
        )

    return SupervisedProcess(start, on_output, sandboxed=bool(sandbox))


def _uses_more_than(limit: int, processes: list[psutil.Process]) -> bool:
    def total(measure: Callable[[psutil.Process], int]) -> int:
        used = 0
        for process in processes:
            with suppress(psutil.Error):
                used += measure(process)
        return used

    # Resident sizes are cheap to read but count shared pages once per process, so they only rule out.
    if total(lambda process: process.memory_info().rss) <= limit:
        return False
    return total(lambda process: getattr(full := process.memory_full_info(), "pss", full.rss)) > limit

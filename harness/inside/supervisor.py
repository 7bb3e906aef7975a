"""Stands between the harness and one process, so that nothing the process starts outlives it or the harness.

    python supervisor.py LEFTOVERS COMMAND...

Standard input is the control line: any byte on it means stop, and its end means that the harness has died, in which
case the folder LEFTOVERS is removed too. Standard output carries `supervisor PID`, `pid PID` and `exit CODE` lines.
Standard error takes both of the process's own streams.

Like everything in this folder, it runs in other interpreters: standard library only, Python 3.8 and later.
"""

from __future__ import annotations

import ctypes
import os
import select
import signal
import sys
import time
from contextlib import suppress

_LINUX = sys.platform == "linux"
_LIBC = ctypes.CDLL(None) if _LINUX else None
_PR_SET_CHILD_SUBREAPER = 36
_GRACE_SECONDS = 1.0


def fork_supervised(control: int, status: int, output: int, leftovers: str = "", decoy: bool = False) -> None:
    """Returns only in a new child, with its streams set up. The calling process becomes that child's supervisor."""
    with suppress(OSError):
        os.setsid()
    if _LIBC:
        _LIBC.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    child = _fork_behind_decoy() if decoy and _LINUX else os.fork()
    if child == 0:
        _set_up_child(control, status, output)
        return
    try:
        _say(status, f"supervisor {os.getpid()}\npid {child}")
        code, abandoned = _wait(child, control)
        _sweep(child)
        if abandoned and leftovers:
            import shutil

            shutil.rmtree(leftovers, ignore_errors=True)
        _say(status, f"exit {code}")
    finally:
        os._exit(0)


def flush_c_streams() -> None:
    if _LIBC:
        _LIBC.fflush(None)


def _fork_behind_decoy() -> int:
    """A script that kills its parent hits the decoy. Either way the supervisor inherits the script and its exit status."""
    reader, writer = os.pipe()
    is_decoy = os.fork() == 0
    if is_decoy and (child := os.fork()):
        os.waitid(os.P_PID, child, os.WEXITED | os.WNOWAIT)
        os._exit(0)
    if is_decoy:
        os.write(writer, str(os.getpid()).encode())
    os.close(writer)
    child = 0 if is_decoy else int(os.read(reader, 32))
    os.close(reader)
    return child


def _set_up_child(control: int, status: int, output: int) -> None:
    os.setpgid(0, 0)
    nothing = os.open(os.devnull, os.O_RDONLY)
    for source, target in ((nothing, 0), (output, 1), (output, 2)):
        os.dup2(source, target)
    for descriptor in {nothing, control, status, output} - {0, 1, 2}:
        os.close(descriptor)


def _wait(child: int, control: int) -> tuple[int, bool]:
    """The child's exit code (minus the signal that killed it), and whether the harness is gone."""
    woken, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
    while (code := _reap(child)) is None:
        if control in select.select([control, woken], [], [])[0]:
            abandoned = not os.read(control, 1)
            return (-signal.SIGKILL if abandoned else _abort(child)), abandoned
        os.read(woken, 4096)
    return code, False


def _abort(child: int) -> int:
    """SIGABRT first, because it makes faulthandler write down where the script stood."""
    with suppress(OSError):
        os.kill(child, signal.SIGABRT)
    deadline = time.monotonic() + _GRACE_SECONDS
    while (code := _reap(child)) is None and time.monotonic() < deadline:
        time.sleep(0.01)
    return -signal.SIGKILL if code is None else code


def _reap(child: int) -> int | None:
    while True:
        pid, status = os.waitpid(-1, os.WNOHANG)
        if pid == 0:
            return None
        if pid == child:
            return -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)


def _sweep(group: int) -> None:
    """Kills the group, then whatever left it: orphans come to the supervisor, one generation at a time."""
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in _children() if _LINUX else [group]:
                    with suppress(OSError):
                        os.kill(pid, signal.SIGKILL)
                time.sleep(0.002)


def _children() -> list[int]:
    found = []
    for name in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.append(int(name))
    return found


def _say(status: int, text: str) -> None:
    with suppress(OSError):
        os.write(status, f"{text}\n".encode())


def _keep_on_windows(command: list[str]) -> None:
    import subprocess
    import threading

    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=2, stderr=2)

    def stop_when_told() -> None:
        os.read(0, 1)
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True)

    _say(1, f"supervisor {os.getpid()}\npid {child.pid}")
    threading.Thread(target=stop_when_told, daemon=True).start()
    _say(1, f"exit {child.wait()}")


def _main(leftovers: str, command: list[str]) -> None:
    if os.name == "nt":
        _keep_on_windows(command)
        return
    import resource

    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    fork_supervised(0, 1, 2, leftovers, decoy=True)
    for number in (signal.SIGINT, signal.SIGQUIT, signal.SIGHUP, signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    try:
        os.execvp(command[0], command)
    except OSError as error:
        os.write(2, f"{command[0]}: {error.strerror}\n".encode())
        os._exit(127)


if __name__ == "__main__":
    _main(sys.argv[1], sys.argv[2:])

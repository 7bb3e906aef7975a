"""bubblewrap, for a stranger's script: loopback only, no home folder, and nothing writable but scratch."""

import shutil
import subprocess
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from harness.util.errors import HarnessError

_SYSTEM = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/sys", "/nix/store")
# Not all of /etc: it can hold credentials, as in pip.conf.
_ETC = ("alternatives", "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "hosts", "nsswitch.conf", "passwd", "group")
_ISOLATE = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--proc", "/proc")


def sandbox_prefix(readable: Iterable[str], scratch: Path, folder: Path) -> list[str]:
    shared_memory = scratch / "shm"
    shared_memory.mkdir(exist_ok=True)
    shown = [*_SYSTEM, *(f"/etc/{name}" for name in _ETC), *sorted(set(readable))]
    return [
        bubblewrap(),
        *_ISOLATE,
        *(word for path in shown for word in ("--ro-bind-try", path, path)),
        *("--dev", "/dev", "--bind", str(shared_memory), "/dev/shm", "--bind", str(scratch), str(scratch)),
        *("--remount-ro", "/proc", "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(folder), "--"),
    ]


@cache
def bubblewrap() -> str:
    """Raises unless it works here: a script that asked for a sandbox never runs without one."""
    if not (program := shutil.which("bwrap")):
        raise HarnessError("--sandbox needs Linux and bubblewrap. Install it, as with `apt install bubblewrap`.")
    trial = subprocess.run([program, "--ro-bind", "/", "/", *_ISOLATE, "true"], capture_output=True, text=True)
    if trial.returncode:
        raise HarnessError(f"bubblewrap does not work here ({trial.stderr.strip()}). Allow user namespaces.")
    return program

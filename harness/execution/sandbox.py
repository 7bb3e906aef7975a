"""bubblewrap, for a stranger's script: loopback only, no home folder, and nothing writable but scratch."""

import shutil
import subprocess
from collections.abc import Iterable
from functools import cache

from harness.execution.placement import Placement
from harness.util.errors import HarnessError

_SYSTEM_FOLDERS = ("/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/sys", "/nix/store")
# Not all of /etc: it can hold credentials, as in pip.conf.
_SYSTEM_SETTINGS = (
    "/etc/alternatives",
    "/etc/ld.so.cache",
    "/etc/ld.so.conf",
    "/etc/ld.so.conf.d",
    "/etc/hosts",
    "/etc/nsswitch.conf",
    "/etc/passwd",
    "/etc/group",
)
_ISOLATE = ("--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL", "--proc", "/proc")


def sandbox_prefix(environment_folders: Iterable[str], placement: Placement) -> list[str]:
    """The words to put before a command."""
    scratch = placement.scratch.folder
    shared_memory = scratch / "shm"
    shared_memory.mkdir(exist_ok=True)
    readable = {*environment_folders, *map(str, placement.readable)}
    words = [bubblewrap(), *_ISOLATE]
    for path in [*_SYSTEM_FOLDERS, *_SYSTEM_SETTINGS, *sorted(readable)]:
        words += ["--ro-bind-try", path, path]
    words += ["--dev", "/dev"]
    words += ["--bind", str(shared_memory), "/dev/shm"]
    words += ["--bind", str(scratch), str(scratch)]
    words += _hiding(placement)
    for mount in ("/proc", "/dev", "/"):
        words += ["--remount-ro", mount]
    return [*words, "--chdir", str(placement.working_folder), "--"]


def _hiding(placement: Placement) -> list[str]:
    if placement.view is None:
        return []
    words = []
    for path in placement.hidden:
        cover = ["--tmpfs"] if path.is_dir() else ["--dev-bind", "/dev/null"]
        words += [*cover, str(placement.view.shown(path))]
    return words


@cache
def bubblewrap() -> str:
    """Raises unless it works here: a script that asked for a sandbox never runs without one."""
    program = shutil.which("bwrap")
    if not program:
        raise HarnessError("--sandbox needs Linux and bubblewrap. Install it, as with `apt install bubblewrap`.")
    check = subprocess.run([program, "--ro-bind", "/", "/", *_ISOLATE, "true"], capture_output=True, text=True)
    if check.returncode != 0:
        raise HarnessError(f"bubblewrap does not work here ({check.stderr.strip()}). Allow user namespaces.")
    return program

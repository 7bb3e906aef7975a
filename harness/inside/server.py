"""Imports torch once, then forks for each script.

    python server.py SOCKET_DESCRIPTOR

A request is one datagram of JSON with descriptors attached. `preload` asks for a second server, on the attached
socket, with one more module imported. Any other request is a script, with a supervisor's three descriptors.
A server first answers `ready` or `unsafe`.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

import runner

_AT_START = set(sys.modules) - {"runner"}

import array  # noqa: E402
import json  # noqa: E402
import signal  # noqa: E402
import socket  # noqa: E402
from contextlib import suppress  # noqa: E402

import supervisor  # noqa: E402
from hidden import HiddenImport  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn


def serve(line: socket.socket, channel: runner.Channel) -> dict[str, Any]:
    """Returns only in the process of a script."""
    _announce(line)
    while True:
        request, descriptors = _receive(line)
        if os.fork():
            for descriptor in descriptors:
                os.close(descriptor)
            continue
        line.close()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        if "preload" not in request:
            supervisor.fork_supervised(descriptors[0], descriptors[1], descriptors[2])
            return request
        line = socket.socket(fileno=descriptors[0])
        HiddenImport(request["preload"], channel).hide()
        _announce(line)


def _announce(line: socket.socket) -> None:
    if not _fork_is_invisible():
        line.send(b"unsafe")
        os._exit(0)
    # What the import left for exit time, such as removing its temporary folder, is not any one script's to do.
    if weakref := sys.modules.get("weakref"):
        for finalizer in weakref.finalize._registry.values():
            finalizer.atexit = False
    _flush()
    gc.freeze()
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    line.send(b"ready")


def _fork_is_invisible() -> bool:
    """Some releases touch CUDA on import, after which a fork fails in other words than a fresh process."""
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        return False
    if (child := os.fork()) == 0:
        cuda = getattr(sys.modules["torch"], "cuda", None)
        os._exit(any(getattr(cuda, check, bool)() for check in ("_is_in_bad_fork", "is_initialized")))
    return os.waitpid(child, 0)[1] == 0


def _receive(line: socket.socket) -> tuple[dict[str, Any], list[int]]:
    descriptors = array.array("i")
    data, attached, _, _ = line.recvmsg(1 << 18, socket.CMSG_SPACE(3 * descriptors.itemsize))
    if not data:
        os._exit(0)
    descriptors.frombytes(attached[0][2])
    return json.loads(data), list(descriptors)


def _become(request: dict[str, Any], given: dict[str, str]) -> None:
    """Takes on the script's folder and variables, keeping whatever the import itself changed, and its own seeds."""
    os.chdir(request["folder"])
    os.environ.update(
        {name: value for name, value in request["variables"].items() if os.getenv(name) == given.get(name)}
    )
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
    if generator := getattr(sys.modules["torch"], "default_generator", None):
        generator.seed()


def _exit_like_python(code: Any) -> NoReturn:
    """All of the interpreter's shutdown that belongs to the script. Tearing torch down would take far longer."""
    if code is not None and not isinstance(code, int):
        with suppress(Exception):
            print(code, file=sys.stderr)
        code = 1
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    _flush()
    sys.modules.pop("__main__", None)
    gc.collect()
    os._exit((code or 0) & 0xFF if _flush() else 120)


def _flush() -> bool:
    supervisor.flush_c_streams()
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def _main() -> None:
    line = socket.socket(fileno=int(sys.argv[1]))
    given = dict(os.environ)
    # A script must not find modules that only this server wanted.
    for name in set(sys.modules) - _AT_START:
        del sys.modules[name]
    sys.path[0] = os.getcwd()
    channel = runner.Channel()
    channel.watch_warnings()
    __import__("torch")
    request = serve(line, channel)
    _become(request, given)
    channel.connect(request["channel"])
    _exit_like_python(runner.run(channel, [request["script"]]))


if __name__ == "__main__":
    _main()

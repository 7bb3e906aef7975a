"""Imports torch once, then forks for each script.

    python server.py SOCKET_DESCRIPTOR

A request is one datagram of JSON with descriptors attached. `preload` asks for a second server, on the attached
socket, with one more module imported. Any other request is a script, with a supervisor's three descriptors
and, if it runs in an overlay, a fourth for inotify. A server first answers `ready` or `unsafe`.
"""

from __future__ import annotations

import atexit
import gc
import os
import sys

import runner

# What is imported below this line is taken out of sys.modules again before torch is imported.
_MODULES_AT_START = set(sys.modules) - {"runner"}

import array  # noqa: E402
import json  # noqa: E402
import signal  # noqa: E402
import socket  # noqa: E402
from contextlib import suppress  # noqa: E402

import overlay  # noqa: E402
import supervisor  # noqa: E402
from hidden import HiddenImport  # noqa: E402

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_MAX_REQUEST_BYTES = 262_144
_MAX_DESCRIPTORS = 4
# Python's own exit status when it cannot flush its streams.
_FLUSH_FAILED = 120


def serve(connection: socket.socket, channel: runner.Channel) -> dict[str, Any]:
    """Returns only in the process of a script, with the request for that script."""
    _announce(connection)
    while True:
        request, descriptors = _receive(connection)
        if os.fork() != 0:
            for descriptor in descriptors:
                os.close(descriptor)
            continue
        connection.close()
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
        if "preload" not in request:
            _become_script(request, descriptors)
            return request
        # This child carries on as a second server.
        connection = socket.socket(fileno=descriptors[0])
        HiddenImport(request["preload"], channel).hide()
        _announce(connection)


def _become_script(request: dict[str, Any], descriptors: list[int]) -> None:
    """Returns in a new child, which stands in the script's working folder."""
    control, status, output, *inotify = descriptors
    supervisor.fork_supervised(control, status, output)
    if inotify:
        overlay.enter(request["channel"], inotify[0])
    os.chdir(request["folder"])


def _announce(connection: socket.socket) -> None:
    """Gets ready to fork and says so, or says that it cannot and exits."""
    if not _fork_is_invisible():
        connection.send(b"unsafe")
        os._exit(0)
    _cancel_finalizers_at_exit()
    # Otherwise every fork would print again what the import left in the buffers.
    _flush()
    # Collections in a fork then skip torch's objects, and do not copy their pages.
    gc.freeze()
    # Children that end then need no waiting for.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    connection.send(b"ready")


def _fork_is_invisible() -> bool:
    """Some releases touch CUDA on import, after which a fork fails in other words than a fresh process."""
    threading = sys.modules.get("threading")
    if threading and threading.active_count() > 1:
        return False
    child = os.fork()
    if child == 0:
        os._exit(1 if _cuda_was_touched() else 0)
    _, status = os.waitpid(child, 0)
    return status == 0


def _cuda_was_touched() -> bool:
    cuda = getattr(sys.modules["torch"], "cuda", None)
    for name in ("_is_in_bad_fork", "is_initialized"):
        check = getattr(cuda, name, None)
        if check and check():
            return True
    return False


def _cancel_finalizers_at_exit() -> None:
    """What the import left for exit time, such as removing its temporary folder, is not any one script's to do."""
    if weakref := sys.modules.get("weakref"):
        for finalizer in weakref.finalize._registry.values():
            finalizer.atexit = False


def _receive(connection: socket.socket) -> tuple[dict[str, Any], list[int]]:
    """A request and its descriptors. Exits when the harness closes the connection."""
    # socket.recv_fds does this from Python 3.9 on.
    descriptors = array.array("i")
    room = socket.CMSG_SPACE(_MAX_DESCRIPTORS * descriptors.itemsize)
    data, attachments, _, _ = connection.recvmsg(_MAX_REQUEST_BYTES, room)
    if not data:
        os._exit(0)
    _, _, packed_descriptors = attachments[0]
    descriptors.frombytes(packed_descriptors)
    return json.loads(data), list(descriptors)


def _take_on_variables(wanted: dict[str, str], before_import: dict[str, str]) -> None:
    """Those that the import itself changed stay as they are, as they would in a fresh process."""
    for name, value in wanted.items():
        if os.getenv(name) == before_import.get(name):
            os.environ[name] = value
    # tempfile remembers the first TMPDIR that it saw.
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None


def _reseed() -> None:
    """Python's `random` does this by itself after a fork."""
    if numpy_random := sys.modules.get("numpy.random"):
        numpy_random.seed()
    if generator := getattr(sys.modules["torch"], "default_generator", None):
        generator.seed()


def _exit_like_python(status: int) -> NoReturn:
    """All of the interpreter's shutdown that belongs to the script. Tearing torch down would take far longer."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    _flush()
    # The script's objects are freed, so that their finalizers run and their files are written.
    sys.modules.pop("__main__", None)
    gc.collect()
    os._exit(status if _flush() else _FLUSH_FAILED)


def _exit_status(code: object) -> int:
    """Treats the argument of sys.exit() as Python does, which prints it if it is not a number."""
    if code is None:
        return 0
    if isinstance(code, int):
        fits_c_long = -sys.maxsize - 1 <= code <= sys.maxsize
        return code & 0xFF if fits_c_long else 0xFF
    with suppress(Exception):
        print(code, file=sys.stderr)
    return 1


def _flush() -> bool:
    """False if a stream could not be written."""
    supervisor.flush_c_streams()
    try:
        for stream in (sys.stdout, sys.stderr):
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def _forget_own_imports() -> None:
    """A script must not find modules that only this server wanted."""
    for name in set(sys.modules) - _MODULES_AT_START:
        del sys.modules[name]
    sys.path[0] = os.getcwd()


def _main() -> None:
    connection = socket.socket(fileno=int(sys.argv[1]))
    variables_before_import = dict(os.environ)
    _forget_own_imports()
    channel = runner.Channel()
    channel.watch_warnings()
    __import__("torch")
    request = serve(connection, channel)
    # From here on, this is the process of one script.
    _take_on_variables(request["variables"], variables_before_import)
    _reseed()
    channel.connect(request["channel"])
    status = _exit_status(runner.run(channel, [request["script"]]))
    _exit_like_python(status)


if __name__ == "__main__":
    _main()

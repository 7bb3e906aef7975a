"""The harness's side of an environment's fork servers (inside/server.py)."""

import json
import select
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from harness.util.process import INSIDE, SupervisedProcess, interrupted, spawn

_IMPORT_SECONDS = 300


class ForkServers:
    """One server has torch imported. It forks one more for each further module, when a script first wants that."""

    def __init__(self, python: Path, folder: Path, variables: Mapping[str, str], leftovers: Path) -> None:
        line, far_end = _socket_pair()
        with far_end:
            command = [str(python), str(INSIDE / "server.py"), str(far_end.fileno())]
            self._kept = spawn(
                command, folder=folder, variables=variables, leftovers=leftovers, pass_fds=[far_end.fileno()]
            )
        self._lines = {"torch": line}
        self._ready: dict[str, bool] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def offers(self, module: str) -> bool:
        """Waits for the import. False if it failed, or if a fork made after it would show."""
        if module != "torch" and not self.offers("torch"):
            return False
        with self._locks[module]:
            if module not in self._ready:
                self._ready[module] = self._start(module)
            return self._ready[module]

    def fork(self, module: str, request: Mapping[str, object]) -> SupervisedProcess:
        return SupervisedProcess(lambda *descriptors: self._send(module, request, descriptors))

    def close(self) -> None:
        for line in self._lines.values():
            line.close()
        self._kept.stop()

    def _start(self, module: str) -> bool:
        if module != "torch":
            self._lines[module], far_end = _socket_pair()
            with far_end:
                self._send("torch", {"preload": module}, [far_end.fileno()])
        line, deadline = self._lines[module], time.monotonic() + _IMPORT_SECONDS
        while not select.select([line], [], [], 0.1)[0]:
            if interrupted.is_set():
                raise KeyboardInterrupt
            if time.monotonic() > deadline:
                return False
        return line.recv(16) == b"ready"

    def _send(self, module: str, request: Mapping[str, object], descriptors: Sequence[int]) -> None:
        # If the server is dead the descriptors just close, which the caller sees as a lost supervisor.
        with suppress(OSError):
            socket.send_fds(self._lines[module], [json.dumps(request).encode()], descriptors)


def _socket_pair() -> tuple[socket.socket, socket.socket]:
    return socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)

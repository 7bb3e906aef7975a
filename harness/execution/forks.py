"""The harness's side of an environment's fork servers (inside/server.py)."""

import json
import select
import socket
import threading
import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress

from harness.core.builds import Environment
from harness.execution.placement import Placement
from harness.execution.scratch import Scratch
from harness.execution.variables import script_variables
from harness.util.process import INSIDE, SupervisedProcess, spawn
from harness.util.workers import interrupted

_IMPORT_SECONDS = 300
_POLL_SECONDS = 0.1


class ForkServers:
    """One server has torch imported. It forks one more for each further module, when a script first wants that."""

    def __init__(self, environment: Environment, scratch: Scratch, added_variables: Mapping[str, str]) -> None:
        self._environment = environment
        self._added_variables = added_variables
        # These three are by the module that a server has imported.
        self._sockets: dict[str, socket.socket] = {}
        self._obstacles: dict[str, str | None] = {}
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._torch_server = self._start_torch_server(scratch)

    def obstacle(self, module: str) -> str | None:
        """Why no fork can have the module imported ahead, or None if one can. Waits for the import."""
        if module != "torch" and self.obstacle("torch"):
            return self.obstacle("torch")
        with self._locks[module]:
            if module not in self._obstacles:
                if module != "torch":
                    self._start_further_server(module)
                self._obstacles[module] = self._wait_for_import(module)
            return self._obstacles[module]

    def fork(self, module: str, placement: Placement) -> SupervisedProcess:
        """Only for a module that has no obstacle."""
        request = {
            "script": str(placement.location),
            "folder": str(placement.working_folder),
            "channel": str(placement.scratch.channel),
            "variables": script_variables(self._environment, placement.scratch, self._added_variables),
        }
        for_overlay = [placement.overlay.inotify] if placement.overlay else []
        return SupervisedProcess(start=lambda pipes: self._send(module, request, [*pipes, *for_overlay]))

    def close(self) -> None:
        for connection in self._sockets.values():
            connection.close()
        self._torch_server.stop()

    def _start_torch_server(self, scratch: Scratch) -> SupervisedProcess:
        variables = script_variables(self._environment, scratch, self._added_variables)
        with self._connect("torch") as server_end:
            descriptor = server_end.fileno()
            command = [str(self._environment.python), str(INSIDE / "server.py"), str(descriptor)]
            return spawn(
                command, folder=scratch.work, variables=variables, leftovers=scratch.root, pass_fds=[descriptor]
            )

    def _start_further_server(self, module: str) -> None:
        with self._connect(module) as server_end:
            self._send("torch", {"preload": module}, [server_end.fileno()])

    def _connect(self, module: str) -> socket.socket:
        """Makes the connection to a module's server, and returns the server's end of it."""
        own_end, server_end = socket.socketpair(socket.AF_UNIX, socket.SOCK_SEQPACKET)
        self._sockets[module] = own_end
        return server_end

    def _wait_for_import(self, module: str) -> str | None:
        """Returns the obstacle, if there is one."""
        connection = self._sockets[module]
        if not _becomes_readable(connection, _IMPORT_SECONDS):
            return f"importing {module} ahead took over {_IMPORT_SECONDS} s"
        answer = connection.recv(16)
        if answer == b"ready":
            return None
        if answer == b"unsafe":
            return f"importing {module} starts a thread or touches CUDA"
        return f"importing {module} ahead failed"

    def _send(self, module: str, request: Mapping[str, object], descriptors: Sequence[int]) -> None:
        message = json.dumps(request).encode()
        # If the server is dead the descriptors just close, which the caller sees as a lost supervisor.
        with suppress(OSError):
            socket.send_fds(self._sockets[module], [message], descriptors)


def _becomes_readable(connection: socket.socket, seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while True:
        readable, _, _ = select.select([connection], [], [], _POLL_SECONDS)
        if readable:
            return True
        if interrupted.is_set():
            raise KeyboardInterrupt
        if time.monotonic() > deadline:
            return False

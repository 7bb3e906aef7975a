"""Reports the files that Python opens and the folders that it lists, found or not. runner.py executes this file."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_EVENTS = frozenset(["open", "os.listdir", "os.scandir"])
_MAX_USES = 5_000


def start(ignored: tuple[str, ...], send: Callable[[dict[str, Any]], None]) -> None:
    """Paths that begin with one of `ignored` are left out."""
    seen: set[tuple[str, str]] = set()

    def report(event: str, arguments: tuple[Any, ...], caller: str) -> None:
        name = os.fsdecode(arguments[0] or ".")
        path = os.path.join(os.getcwd(), name)
        use = _use(event, arguments, caller)
        if path.startswith(ignored) or (path, use) in seen or len(seen) > _MAX_USES:
            return
        seen.add((path, use))
        send({"event": "file", "path": path, "use": use, "relative": not os.path.isabs(name)})
        if len(seen) > _MAX_USES:
            send({"event": "too many files"})

    def on_audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in _EVENTS or isinstance(arguments[0], int):
            return
        # An exception here would be raised in the script. contextlib.suppress would need an import.
        try:  # noqa: SIM105
            report(event, arguments, sys._getframe(1).f_code.co_filename)
        except Exception:
            pass

    sys.addaudithook(on_audit)


def _use(event: str, arguments: tuple[Any, ...], caller: str) -> str:
    if event != "open":
        return "search" if "importlib" in caller or "pkg_resources" in caller else "list"
    _path, _mode, flags = arguments
    return "write" if flags & os.O_WRONLY else "read"

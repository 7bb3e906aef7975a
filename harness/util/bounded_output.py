"""Holds the two ends of a process's output, however much it writes."""

HEAD_BYTES = 4_000
TAIL_BYTES = 12_000


class BoundedOutput:
    def __init__(self) -> None:
        self._head = b""
        self._tail = b""
        self._dropped_some = False

    def add(self, chunk: bytes) -> None:
        room = HEAD_BYTES - len(self._head)
        self._head += chunk[:room]
        rest = self._tail + chunk[room:]
        self._tail = rest[-TAIL_BYTES:]
        if len(rest) > TAIL_BYTES:
            self._dropped_some = True

    def text(self) -> str:
        gap = b"\n[...]\n" if self._dropped_some else b""
        return (self._head + gap + self._tail).decode(errors="replace")

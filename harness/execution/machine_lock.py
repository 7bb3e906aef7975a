"""Lets work share the machine, or have it alone."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import psutil


class MachineLock:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._running = 0
        self._started = 0
        self._wanted_alone = 0
        self._sole = threading.Lock()

    @contextmanager
    def shared(self) -> Iterator[Callable[[], bool]]:
        """Yields a function that says whether the machine has been busy with other work since."""
        with self._changed:
            self._changed.wait_for(lambda: not self._wanted_alone)
            had_company = self._running > 0
            self._running += 1
            self._started += 1
            ticket = self._started
        before = psutil.cpu_times()
        try:
            yield lambda: had_company or self._started != ticket or _no_core_was_idle(before)
        finally:
            with self._changed:
                self._running -= 1
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        try:
            with self._changed:
                self._wanted_alone += 1
                self._changed.wait_for(lambda: not self._running)
            with self._sole:
                yield
        finally:
            with self._changed:
                self._wanted_alone -= 1
                self._changed.notify_all()


def _no_core_was_idle(before: tuple[float, ...]) -> bool:
    after = psutil.cpu_times()
    spent = dict(zip(after._fields, (now - then for now, then in zip(after, before, strict=True)), strict=True))
    return spent["idle"] * (psutil.cpu_count() or 1) < 0.25 * sum(spent.values())

"""Lets work share the machine, or have it alone."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import psutil

# With less than this much of one core to spare, the machine counts as busy.
_IDLE_CORES = 0.25


@dataclass(eq=False)
class MachineShare:
    """One piece of work's time on the machine, from which it can tell whether other work slowed it."""

    cpu_times_at_start: tuple[float, ...]
    # Other work under the same lock has run during that time.
    overlapped: bool = False

    def machine_was_busy(self) -> bool:
        return self.overlapped or self._no_core_was_idle()

    def _no_core_was_idle(self) -> bool:
        now = psutil.cpu_times()
        spent = {}
        for state, at_end, at_start in zip(now._fields, now, self.cpu_times_at_start, strict=True):
            spent[state] = at_end - at_start
        cores = psutil.cpu_count() or 1
        return spent["idle"] * cores < _IDLE_CORES * sum(spent.values())


class MachineLock:
    """Any number of threads may hold it shared, or one alone. While one waits to be alone, no new share begins."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._shares: list[MachineShare] = []
        self._wanting_alone = 0
        self._alone = threading.Lock()

    @contextmanager
    def shared(self) -> Iterator[MachineShare]:
        share = self._begin_share()
        try:
            yield share
        finally:
            with self._changed:
                self._shares.remove(share)
                self._changed.notify_all()

    @contextmanager
    def alone(self) -> Iterator[None]:
        try:
            with self._changed:
                self._wanting_alone += 1
                self._changed.wait_for(lambda: not self._shares)
            with self._alone:
                yield
        finally:
            with self._changed:
                self._wanting_alone -= 1
                self._changed.notify_all()

    def _begin_share(self) -> MachineShare:
        with self._changed:
            self._changed.wait_for(lambda: not self._wanting_alone)
            new_share = MachineShare(psutil.cpu_times())
            self._shares.append(new_share)
            if len(self._shares) > 1:
                for share in self._shares:
                    share.overlapped = True
            return new_share

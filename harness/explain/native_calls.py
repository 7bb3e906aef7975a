"""The native calls that a script made in one run, as inside/call_watcher.py noted them."""

import json
from dataclasses import dataclass
from typing import Any

from harness.core.outcome import Outcome
from harness.explain.build_runner import BuildRunner
from harness.explain.plans import WatchCalls

_MOST_OPERATORS = 12


@dataclass(frozen=True)
class NativeCall:
    """One call from Python into torch's native code."""

    number: int
    name: str
    # Whether ATen has an operator of that name.
    is_operator: bool = False
    # The same in two builds if the function, the arguments and the settings are. Empty if that cannot be told.
    key: str = ""
    # False if the process died or hung in it.
    ended: bool = False
    # It called back into Python.
    ran_python: bool = False
    # A digest of what it returned, wrote, raised and warned of. Empty if that cannot be compared.
    effect: str = ""
    # Such as `returns` or `raises ValueError`.
    summary: str = ""
    # The effect itself, which only a script's process reads.
    packed: str = ""
    # It was given the other build's effect.
    replaced: bool = False

    @property
    def label(self) -> str:
        return f"aten::{self.name}" if self.is_operator else self.name

    @property
    def is_comparable(self) -> bool:
        return bool(self.key) and not self.ran_python


@dataclass(frozen=True)
class WatchedRun:
    """How a run ended, and its calls in their order."""

    outcome: Outcome
    calls: list[NativeCall]

    @property
    def comparable(self) -> dict[str, NativeCall]:
        """By key."""
        return {call.key: call for call in self.calls if call.is_comparable}

    def labels_up_to(self, last: NativeCall) -> tuple[str, ...]:
        """Those of the last few different calls."""
        labels = [call.label for call in self.calls if call.number <= last.number]
        latest_first = list(dict.fromkeys(reversed(labels)))
        return tuple(reversed(latest_first[:_MOST_OPERATORS]))


def watch_calls(runner: BuildRunner, plan: WatchCalls) -> WatchedRun:
    run = runner.run(plan)
    fields_by_number: dict[int, dict[str, Any]] = {}
    for note in run.notes:
        fields = json.loads(note)
        fields_by_number.setdefault(fields["number"], {}).update(fields)
    return WatchedRun(run.outcome, [NativeCall(**fields) for fields in fields_by_number.values()])

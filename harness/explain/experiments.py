"""Runs the script in one build with changes moved in from the other."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from harness.catalog.subject import Subject
from harness.core.outcome import Outcome, not_run
from harness.core.signature import generalise, signature
from harness.explain.changes import Sources
from harness.explain.transplant import Transplant
from harness.explain.trees import Place, Tree
from harness.measure.environment_runner import EnvironmentRunner
from harness.measure.jobs import check_finds_installed_torch, job_for, packages_for
from harness.measure.settings import Settings
from harness.util.process import Workers

_SLOWDOWN, _LEAST_SECONDS = 5, 20


class OutOfTimeError(Exception):
    pass


@dataclass(frozen=True)
class ScriptInBuild:
    """The script in one build. `view` turns the warning that matters into an outcome."""

    measurer: EnvironmentRunner
    repro: Subject
    view: Callable[[Outcome], Outcome]
    settings: Settings

    def run(self, plan: dict[str, Any], fresh: bool = False, seconds: float | None = None) -> tuple[Outcome, list[str]]:
        check_finds_installed_torch(self.repro.program)
        if obstacle := self.repro.needs.requires.obstacle(self.measurer.open().manifest):
            return not_run(obstacle), []
        job = job_for(self.repro, self.repro.program, self.settings)
        job = replace(job, plan=plan, fresh=fresh or job.fresh, seconds=min(seconds or job.seconds, job.seconds))
        execution = self.measurer.run(job, packages_for(self.repro, self.settings))
        return self.view(execution.outcome), list(execution.notes)

    @cached_property
    def outcome(self) -> Outcome:
        return self.run({})[0]

    @cached_property
    def sources(self) -> Sources:
        return Sources.traced(Tree(self.measurer.open().packages_folder), self.run({"trace": True})[1], self.outcome)


def is_same(first: Outcome, second: Outcome) -> bool:
    """Stricter than the signature for a wrong result, since a botched transplant can give another at the same line."""
    wording = first.kind != "wrong" or generalise(first.message) == generalise(second.message)
    return signature(first) == signature(second) and wording


class Experiments:
    def __init__(self, host: ScriptInBuild, donor: ScriptInBuild, jobs: int) -> None:
        self.host, self.donor, self._jobs = host, donor, jobs
        self.transplant = Transplant(host.sources, donor.sources)
        self.deadline = 0.0
        self._outcomes: dict[tuple[frozenset[Place], bool], Outcome] = {}

    def outcome(self, chosen: Sequence[Place], exact: bool, without: Sequence[Place] = ()) -> Outcome:
        """An exact run patches the sources, in a fresh process. A quick one edits what a fork has loaded."""
        places = self.transplant.with_helpers(chosen, without)
        key = frozenset(places), exact
        if key not in self._outcomes:
            plan = self.transplant.exact(places) if exact else self.transplant.quick(places)
            # A transplant can make the script hang, which is not worth the whole time limit.
            usual = max(self.host.outcome.seconds, self.donor.outcome.seconds)
            seconds = None if self.host.outcome.kind == "hang" else _LEAST_SECONDS + _SLOWDOWN * usual
            self._outcomes[key] = self.host.run(plan, exact, seconds)[0]
        return self._outcomes[key]

    def flips(self, chosen: Sequence[Place], exact: bool, without: Sequence[Place] = ()) -> bool:
        return is_same(self.outcome(chosen, exact, without), self.donor.outcome)

    def first_flipping(self, candidates: list[list[Place]], exact: bool) -> list[Place] | None:
        with Workers(self._jobs) as workers:
            for start in range(0, len(candidates), self._jobs):
                if time.monotonic() > self.deadline:
                    raise OutOfTimeError
                batch = [
                    (each, workers.submit(self.flips, each, exact)) for each in candidates[start : start + self._jobs]
                ]
                if flipping := [each for each, future in batch if future.result()]:
                    return flipping[0]
        return None

"""Holds the builds that --good and --bad name to their names, so that the two are never swapped in silence."""

from dataclasses import dataclass
from typing import Literal

from harness.bisect.build_range import BuildRange
from harness.bisect.criteria import Criterion
from harness.bisect.question import Question
from harness.bisect.result import MisnamedBoundError
from harness.bisect.search import Side
from harness.bisect.transition import Transition

_Behaviour = Literal["passes", "fails", "fails in another way", "could not be run"]


@dataclass(frozen=True)
class _NamedBuild:
    name: Literal["good", "bad"]
    position: int
    behaviour: _Behaviour

    @property
    def contradicts_name(self) -> bool:
        return self.behaviour == ("fails" if self.name == "good" else "passes")


class NamedBuilds:
    """Runs the bounds that are in one range of builds."""

    def __init__(self, builds: BuildRange, question: Question) -> None:
        self._builds = builds
        self._criterion = question.criterion
        self._has_two_bounds = len(question.bounds.versions) == 2
        self._named: list[_NamedBuild] = []
        for position, version in enumerate(builds.versions):
            if version in question.bounds.versions:
                name: Literal["good", "bad"] = "good" if version == question.bounds.good else "bad"
                self._named.append(_NamedBuild(name, position, _behaviour(builds, position, self._criterion)))
        self._named.sort(key=lambda build: build.name != "good")

    def check(self) -> None:
        """Two that both pass or both fail are let through: they may fail differently, or hide a change between them."""
        behaviours = {build.behaviour for build in self._named}
        are_alike = len(self._named) == 2 and len(behaviours) == 1
        if any(build.contradicts_name for build in self._named) and not are_alike:
            raise self._error()

    def check_direction(self, transition: Transition) -> None:
        """Where a bound could not tell, the search can find the opposite of the change that was asked for."""
        for build in self._named:
            is_older = self._builds.versions[build.position] <= transition.before.env.version
            nearer_side = transition.before if is_older else transition.after
            if (nearer_side is transition.good) != (build.name == "good"):
                good = transition.good.env.version
                bad = transition.bad.env.version
                raise self._error(f"{good} passes and {bad} fails, which is the other way round from what was asked.")

    def _error(self, remedy: str = "") -> MisnamedBoundError:
        versions = self._builds.versions
        findings = [f"--{build.name} {versions[build.position]} {build.behaviour}" for build in self._named]
        quoted = [f"  {self._builds.describe_runs(build.position, self._criterion)}" for build in self._named]
        return MisnamedBoundError("\n".join([f"{' and '.join(findings)}:", *quoted, remedy or self._remedy()]))

    def _remedy(self) -> str:
        remedies = []
        for build in self._named:
            if build.name == "good" and build.behaviour.startswith("fails"):
                remedies.append("Give as --good a version that passes, or change the script so that this one does.")
            if build.name == "bad" and build.behaviour == "passes":
                remedies.append("Give as --bad a version that fails; if the failure comes and goes, add --repeat.")
        if self._has_two_bounds and len(remedies) == 2:
            return f"{remedies[0]} If that error is the one to hunt, swap --good and --bad."
        return " ".join(remedies)


def _behaviour(builds: BuildRange, position: int, criterion: Criterion | None) -> _Behaviour:
    outcome = builds.announced_outcome(position, criterion)
    if outcome.kind == "not-run":
        return "could not be run"
    if criterion is None:
        return "fails" if outcome.failed else "passes"
    side = builds.side(position, criterion)
    if not side.conclusive:
        return "fails in another way"
    return "fails" if side is Side.BAD else "passes"

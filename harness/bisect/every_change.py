"""`--all`: runs every build in a range, and reports each change."""

from packaging.version import Version

from harness.bisect.build_range import BuildRange, describe_steps_left
from harness.bisect.criteria import ByExample, Criterion
from harness.bisect.result import NoAnswerError
from harness.bisect.timeline import change_points
from harness.bisect.transition import Transition, transition_at
from harness.core.outcome import Outcome


def find_every_transition(builds: BuildRange, criterion: Criterion | None, bad: Version | None) -> list[Transition]:
    """With no criterion, the failure on the version `bad` is followed, or else every failure."""
    outcomes = _run_all(builds, criterion)
    if all(outcome.kind == "not-run" for outcome in outcomes):
        raise builds.nothing_ran()
    if criterion is None and bad in builds.versions:
        named = outcomes[builds.versions.index(bad)]
        if named.failed:
            criterion = ByExample(named)
            builds.announce(criterion)
    changes = change_points(outcomes, criterion)
    if not changes:
        raise NoAnswerError(f"Nothing changes between {builds.versions[0]} and {builds.versions[-1]}.")
    return [transition_at(builds, change) for change in changes]


def _run_all(builds: BuildRange, criterion: Criterion | None) -> list[Outcome]:
    """In fresh processes, as nothing is confirmed afterwards."""
    fresh_trials = builds.trials.with_settings(fresh=True)
    outcomes = []
    for position, env in enumerate(builds.envs):
        trial = fresh_trials.get(env)
        steps_left = describe_steps_left(len(builds.envs) - position - 1)
        builds.note(f"{builds.describe(position, criterion)} ({steps_left})")
        outcomes.append(trial.outcome if criterion is None else criterion.deciding_outcome(trial.outcomes))
    return outcomes

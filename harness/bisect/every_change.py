"""`--all`: runs every build in a range, and reports each change. history/changes.py says what a change is."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from packaging.version import Version

from harness.bisect.build_range import BuildRange, describe_steps_left
from harness.bisect.criteria import ByExample, Criterion
from harness.bisect.result import NoAnswerError
from harness.bisect.search import Side
from harness.bisect.transition import ChangePoint, Transition, transition_at
from harness.core.expectation import Rule
from harness.core.outcome import Outcome
from harness.core.signature import describe, interference, signature
from harness.core.versions import ranges
from harness.history.changes import Difference, Reading, count_before_the_api, find_differences

_PASS = Reading(Outcome(kind="ok"), is_affected=False)


def find_every_transition(builds: BuildRange, criterion: Criterion | None) -> list[Transition]:
    """With no criterion, every failure is followed."""
    outcomes = _run_all(builds, criterion)
    if all(outcome.kind == "not-run" for outcome in outcomes):
        raise builds.nothing_ran()
    readings = read_outcomes(outcomes, criterion, _rules(builds))
    changes = change_points(readings, criterion)
    if not changes:
        raise NoAnswerError(_why_no_change(builds.versions, readings, criterion))
    return [transition_at(builds, change) for change in changes]


def read_outcomes(
    outcomes: Sequence[Outcome], criterion: Criterion | None, rules: Mapping[int, Rule | None]
) -> dict[int, Reading]:
    """By position, those that say something about torch. `rules` has what a repro expects at each."""
    readings = {}
    for position, outcome in enumerate(outcomes):
        if reading := _read(outcome, criterion, rules.get(position)):
            readings[position] = reading
    too_old = list(readings)[: count_before_the_api(readings.values())]
    if criterion is not None and criterion.accepts_missing_api([outcomes[position] for position in too_old]):
        return readings
    return {position: reading for position, reading in readings.items() if position not in too_old}


def change_points(readings: Mapping[int, Reading], criterion: Criterion | None) -> list[ChangePoint]:
    """Oldest first. With a criterion, only those of the failure that it finds."""
    differences = find_differences(readings) if criterion is None else _follow(criterion, readings)
    points = []
    for difference in differences:
        telling_apart = _criterion_between(readings[difference.before], readings[difference.after], criterion)
        points.append(ChangePoint(difference.before, difference.after, difference.kind, telling_apart))
    return points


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


def _rules(builds: BuildRange) -> dict[int, Rule | None]:
    subject = builds.trials.subject
    return {position: subject.expected(trial.manifest.column) for position, trial in builds.installed_trials().items()}


def _read(outcome: Outcome, criterion: Criterion | None, rule: Rule | None) -> Reading | None:
    if criterion is not None and criterion.finds(outcome):
        return Reading(criterion.as_shown(outcome), is_affected=True, rule=rule)
    if criterion is not None and criterion.side(outcome) is Side.GOOD:
        return _PASS
    reading = Reading.of(outcome, rule)
    if outcome.kind == "not-run" or (interference(outcome) and not reading.is_expected):
        return None
    return reading


def _follow(criterion: Criterion, readings: Mapping[int, Reading]) -> list[Difference]:
    """Another failure hides the hunted one. Where no fix or start lies across it, the step to it is the change."""
    hunted = _positions_found(criterion, readings)
    telling = {
        position: reading for position, reading in readings.items() if position in hunted or not reading.is_affected
    }
    differences = [found for found in find_differences(telling) if hunted & {found.before, found.after}]
    spans = [range(found.before, found.after) for found in differences]
    for step in find_differences(readings):
        if hunted & {step.before, step.after} and not any(step.before in span for span in spans):
            differences.append(step)
    return sorted(differences, key=lambda difference: difference.before)


def _positions_found(criterion: Criterion, readings: Mapping[int, Reading]) -> set[int]:
    return {position for position, reading in readings.items() if criterion.finds(reading.outcome)}


def _criterion_between(before: Reading, after: Reading, hunted: Criterion | None) -> Criterion:
    if not before.outcome.failed or not after.outcome.failed:
        failure = before.outcome if before.outcome.failed else after.outcome
        return hunted or ByExample(failure)
    if before.is_affected and not after.is_affected:
        return _BetweenFailures(bad=before.outcome, good=after.outcome, hunted=hunted)
    return _BetweenFailures(bad=after.outcome, good=before.outcome, hunted=hunted)


def _why_no_change(versions: Sequence[Version], readings: Mapping[int, Reading], criterion: Criterion | None) -> str:
    told = [versions[position] for position in readings]
    if not told:
        return f"No release from {versions[0]} to {versions[-1]} could tell. The script may need a newer torch."
    if criterion is not None and not _positions_found(criterion, readings):
        text = f"No release that was run from {told[0]} to {told[-1]} gives {criterion}."
    elif len(told) == 1:
        text = f"There is nothing to compare {told[0]} with."
    else:
        text = f"Nothing changes between {told[0]} and {told[-1]}."
    if untold := ranges(set(versions).difference(told), versions):
        text += f" {untold} could not be tested."
    return text


@dataclass(frozen=True)
class _BetweenFailures(Criterion):
    """Tells apart the two sides of a change when both fail, so that its cause can be cross-checked."""

    bad: Outcome
    good: Outcome
    # What the user asked for, which decides whether a warning is shown as the failure.
    hunted: Criterion | None

    def __str__(self) -> str:
        return describe(self.bad)

    def as_shown(self, outcome: Outcome) -> Outcome:
        return self.hunted.as_shown(outcome) if self.hunted else outcome

    def finds(self, outcome: Outcome) -> bool:
        return signature(self.as_shown(outcome)) == signature(self.bad)

    def side(self, outcome: Outcome) -> Side:
        if self.finds(outcome):
            return Side.BAD
        return Side.GOOD if signature(self.as_shown(outcome)) == signature(self.good) else Side.UNKNOWN

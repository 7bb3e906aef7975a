"""From two builds of torch to an explanation: run, trace, find the changes, search, conclude."""

import logging

from harness.catalog.script import Script
from harness.core.outcome import Outcome
from harness.core.signature import describe, signature
from harness.explain.build_runner import BuildRunner
from harness.explain.changes import find_changes
from harness.explain.conclusion import BuildComparison
from harness.explain.plans import PlainRun
from harness.explain.proof import Proof
from harness.explain.search import search_for_proof
from harness.explain.tracing import TracedBuild, trace
from harness.measure.context import MeasureContext
from harness.results.explanations import Explanation
from harness.util.errors import HarnessError, InputError
from harness.util.text import count
from harness.util.workers import Workers

log = logging.getLogger(__name__)


class NothingToExplainError(HarnessError):
    """The two builds give the same outcome, or one cannot run the script."""

    exit_code = 1


def explain_builds(context: MeasureContext, good: BuildRunner, bad: BuildRunner, budget: float) -> Explanation:
    script = good.subject.program
    if not isinstance(script, Script):
        raise InputError("explain needs a script, not a command. Save the failing code as a .py file.")
    with context.progress.task(good.subject.id) as show_detail:
        show_detail("tracing both builds")
        traced_good, traced_bad = _trace_both(good, bad)
        changes = find_changes(script, traced_good, traced_bad)
        show_detail(f"trying {count(len(changes), 'change')} in the code that it runs")
        log.info("%s on the script's path", count(len(changes), "change"))
        result = search_for_proof(traced_good, traced_bad, changes, context.settings.jobs, budget)
        comparison = BuildComparison(traced_good, traced_bad, changes)
        if isinstance(result, Proof):
            return comparison.with_proof(result)
        log.info("no proof: %s", result.value)
        return comparison.without_proof(result, budget)


def _trace_both(good: BuildRunner, bad: BuildRunner) -> tuple[TracedBuild, TracedBuild]:
    with Workers(2) as workers:
        good_outcome, bad_outcome = workers.map(_plain_outcome, [good, bad])
    _check_ran(good, good_outcome)
    _check_ran(bad, bad_outcome)
    _check_they_differ(good_outcome, bad_outcome)
    with Workers(2) as workers:
        traced_good, traced_bad = workers.map(trace, [good, bad], [good_outcome, bad_outcome])
    return traced_good, traced_bad


def _plain_outcome(runner: BuildRunner) -> Outcome:
    outcome = runner.run(PlainRun()).outcome
    log.info("%s on %s, with nothing moved: %s", runner.subject.id, runner.environment.target, describe(outcome))
    return outcome


def _check_ran(runner: BuildRunner, outcome: Outcome) -> None:
    if outcome.kind == "not-run":
        raise NothingToExplainError(f"On {runner.environment.target}: {describe(outcome)}. Choose another release.")


def _check_they_differ(good: Outcome, bad: Outcome) -> None:
    if signature(good) == signature(bad):
        raise NothingToExplainError(
            f"Both builds give the same ({describe(good)}), so there is no change to explain. Find one with "
            "bisect, or name a warning with --match."
        )

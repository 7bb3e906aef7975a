"""The `explain` command."""

from functools import partial

from harness.catalog.subject import Subject
from harness.core.builds import EnvId
from harness.core.text_match import with_warning_containing
from harness.explain.compare import explain
from harness.explain.experiments import ScriptInBuild
from harness.measure.context import MeasureContext
from harness.measure.environment_runner import EnvironmentRunner
from harness.results.explanations import Explanation

DEFAULT_BUDGET = 120.0


def explain_pair(
    context: MeasureContext, subject: Subject, good: EnvId, bad: EnvId, match: str = "", budget: float = DEFAULT_BUDGET
) -> Explanation:
    view = partial(with_warning_containing, text=match) if match else subject.with_named_warning
    with EnvironmentRunner(context, good) as first, EnvironmentRunner(context, bad) as second:
        sides = [ScriptInBuild(runner, subject, view, context.settings) for runner in (first, second)]
        return explain(context, sides[0], sides[1], budget)

"""The `bisect` command: a search that may go on to `explain`, or one step for `git bisect run`."""

from dataclasses import dataclass

from harness.bisect.command import bisect
from harness.bisect.options import BisectOptions
from harness.bisect.question import Question
from harness.bisect.result import BisectResult
from harness.bisect.source_build import GitStep, judge_build, remember_failure
from harness.bisect.transition import Transition
from harness.core.builds import UserPython
from harness.explain.command import explain_pair
from harness.measure.context import MeasureContext
from harness.results.explanations import Explanation
from harness.util.errors import HarnessError
from harness.util.progress import Progress


@dataclass(frozen=True)
class ExplainedBisection:
    """A search's question and result, with whatever --explain added."""

    question: Question
    result: BisectResult
    # One for each transition that could be explained.
    explanations: list[Explanation]


def run_bisect(options: BisectOptions, progress: Progress) -> ExplainedBisection | GitStep:
    options.check()
    subject = options.find_subject()
    context = options.create_context(progress)
    question = options.create_question(subject, context)
    if options.python and options.remember:
        return remember_failure(context, subject, UserPython(options.python))
    if options.python:
        return judge_build(context, question, UserPython(options.python), options.fix)
    result = bisect(context, question)
    explanations = _explain_all(context, question, result) if options.explain else []
    return ExplainedBisection(question, result, explanations)


def _explain_all(context: MeasureContext, question: Question, result: BisectResult) -> list[Explanation]:
    """The bisection's answer stands even where a transition cannot be explained."""
    context = context.restricted_to(result.candidates.source)
    explanations = []
    for transition in result.transitions:
        try:
            explanations.append(_explain(context, question, transition))
        except HarnessError as error:
            context.progress.note(f"No explanation: {error}")
    return explanations


def _explain(context: MeasureContext, question: Question, transition: Transition) -> Explanation:
    return explain_pair(context, question.subject, transition.good.env, transition.bad.env, question.match)

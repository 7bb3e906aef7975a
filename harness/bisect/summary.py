"""A bisection's answer: in words, as Markdown for an issue, and as JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from harness.bisect.bisection import Transition
from harness.bisect.command import Answer, Question
from harness.bisect.commits import span
from harness.bisect.search import Side
from harness.bisect.trials import Trial
from harness.catalog.command import Command
from harness.catalog.repro import Repro
from harness.catalog.subject import Program
from harness.core.signature import describe, is_rewording
from harness.report.documents import outcome_json
from harness.util.text import command_line, markdown, markdown_block, shorten

_CAUSES = {"torch": "The cause is torch.", "dependency": "The cause is not torch.", "unknown": "The cause is unknown."}
_FLAKY = "The failure comes and goes, so a pass may be luck. Run again with a larger --repeat, such as --repeat 20."
_ONE_OF_MANY = "This is a change, not necessarily the first or the only one: --all runs every release in the range."


def in_words(answer: Answer, every: bool) -> str:
    paragraphs = ["\n".join([_headline(each), *(f"  {line}" for line in _details(each))]) for each in _all(answer)]
    caveat = _ONE_OF_MANY if answer.transitions and not every else ""
    return "\n\n".join(filter(None, [*paragraphs, answer.remark, caveat]))


def for_an_issue(answer: Answer, program: Program, command: str) -> str:
    if isinstance(program, Command):
        blocks = ["### Command", markdown_block(command_line(program.words), "sh")]
    else:
        blocks = ["### Script", markdown_block(program.source, "python")]
    for transition in _all(answer):
        failure = transition.failure
        blocks += [
            f"### {markdown(_headline(transition))}",
            markdown_block(shorten(_error_text(transition), 3000) if failure.traceback else describe(failure, 1000)),
            "\n".join(f"- {line}" for line in _facts(transition)),
        ]
    return "\n\n".join([*blocks, "### To repeat this", markdown_block(command, "sh")])


def repeat_command(answer: Answer, question: Question, words: list[str], flags: list[str]) -> str:
    """Narrowed to the answer, so that it takes two installs."""
    bounds = {"--good": question.good, "--bad": question.bad}
    if len(answer.transitions) == 1 and not question.every:
        (found,) = answer.transitions
        bad, good = sorted((found.before, found.after), key=lambda each: found.hunt.side_of(each.outcomes) is Side.GOOD)
        bounds = {"--good": good.env.version, "--bad": bad.env.version}
    given = {**bounds, "--build": answer.supply.build, "--match": question.match}
    flags = [*(word for flag, value in given.items() if value for word in (flag, str(value))), *flags]
    flags += ["--all"] * question.every
    is_command = isinstance(question.repro.program, Command)
    name = words[0] if isinstance(question.repro, Repro) else Path(words[0]).name
    return command_line(["torch-repro", "bisect", *([*flags, "--", *words] if is_command else [name, *flags])])


def as_json(answer: Answer) -> dict[str, Any]:
    return {
        "transitions": [_transition_json(each) for each in answer.transitions],
        "nightly": answer.nightly and _transition_json(answer.nightly),
        "build": answer.supply.build,
        "source": answer.supply.source,
        "remark": answer.remark,
    }


def _all(answer: Answer) -> list[Transition]:
    return [*answer.transitions, *filter(None, [answer.nightly])]


def _headline(transition: Transition) -> str:
    return (
        f"{transition.change.capitalize()} between {transition.before.env.version} and {transition.after.env.version}"
    )


def _details(transition: Transition) -> Iterator[str]:
    for trial in (transition.before, transition.after):
        yield f"{trial.env.version}: {_result(transition, trial)}"
    yield from _remarks(transition)
    if found := span(transition):
        yield found.link


def _facts(transition: Transition) -> Iterator[str]:
    for trial in (transition.before, transition.after):
        yield markdown(f"{_environment(trial)}: {_result(transition, trial)}")
    yield from map(markdown, _remarks(transition))
    if found := span(transition):
        yield found.link


def _remarks(transition: Transition) -> Iterator[str]:
    for version, reason in transition.untested.items():
        yield f"{version} could not be tested: {reason}"
    yield f"{_CAUSES[transition.cause.kind]} {transition.cause.evidence}"
    hunted = transition.hunt.example
    if hunted and transition.change != "reworded" and is_rewording(hunted, transition.failure):
        yield f"This was taken for a rewording of: {describe(hunted)}. If it is another failure, use --match."
    if transition.flaky:
        yield _FLAKY
    if (found := span(transition)) and found.branch:
        yield f"Commits on {found.branch}: {found.before} and {found.after}"


def _result(transition: Transition, trial: Trial) -> str:
    outcome, runs = transition.hunt.telling(trial.outcomes), sum(each.times for each in trial.outcomes)
    return describe(transition.hunt.view(outcome)) + (
        f" ({outcome.times} of {runs} runs)" if outcome.times < runs else ""
    )


def _error_text(transition: Transition) -> str:
    failure = transition.failure
    return failure.traceback if failure.kind in ("raises", "wrong") else f"{failure.traceback}\n{describe(failure)}"


def _environment(trial: Trial) -> str:
    assert trial.manifest is not None
    column, installed = trial.manifest.column, trial.manifest.distributions
    parts = [f"{trial.env.build} build from {column.source}", f"Python {trial.manifest.setup.python}"]
    parts += [f"{name} {installed[name]}" for name in ("torchvision", "numpy") if name in installed]
    return f"torch {trial.env.version} ({', '.join([*parts, column.platform, column.gpu or 'no GPU'])})"


def _transition_json(transition: Transition) -> dict[str, Any]:
    found = span(transition)
    return {
        "before": str(transition.before.env.version),
        "after": str(transition.after.env.version),
        "change": transition.change,
        "cause": transition.cause.kind,
        "untested": list(map(str, transition.untested)),
        "evidence": transition.cause.evidence,
        "flaky": transition.flaky,
        "outcome": outcome_json(transition.failure),
        "environments": [_environment(trial) for trial in (transition.before, transition.after)],
        "commits": [found.before, found.after] if found and found.branch else None,
        "compare": found and found.link,
    }

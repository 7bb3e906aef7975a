"""What `bisect` prints: its answer in words, as Markdown for an issue, and as JSON."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.bisect.commits import CommitRange
from harness.bisect.options import BisectOptions
from harness.bisect.source_build import GitStep
from harness.bisect.transition import Transition
from harness.bisect.trials import InstalledTrial
from harness.catalog.command import Command
from harness.catalog.repro import Repro
from harness.cli.explain_output import print_explanation
from harness.cli.options import print_json
from harness.core.outcome import Outcome
from harness.core.signature import describe
from harness.report.documents import outcome_json
from harness.util.templates import render
from harness.util.text import command_line, plain, shorten, without_credentials
from harness.workflows.bisect import ExplainedBisection

_ISSUE_TEMPLATE = Path(__file__).parent / "templates" / "bisect_issue.md.jinja"
_CAUSES = {"torch": "The cause is torch.", "dependency": "The cause is not torch.", "unknown": "The cause is unknown."}
_FLAKY = "The failure comes and goes, so a pass may be luck. Run again with a larger --repeat, such as --repeat 20."
_ONE_OF_MANY = "This is a change, not necessarily the first or the only one: --all runs every release in the range."


def print_git_step(step: GitStep, as_json: bool) -> None:
    if as_json:
        print_json({"side": step.side.value, "outcome": outcome_json(step.outcome), "exit": step.exit_code})
        return
    label = "remembered" if step.remembered else step.side.value
    print(f"{label}: {describe(step.outcome, 400)}")


def print_bisection(bisection: ExplainedBisection, options: BisectOptions, as_json: bool) -> None:
    words = plain(_in_words(bisection))
    issue = _issue_markdown(bisection, options)
    if as_json:
        print_json(_document(bisection, issue))
        print(words, file=sys.stderr)
        return
    print(f"\n{words}")
    for explanation in bisection.explanations:
        print()
        print_explanation(explanation)
    if issue:
        print(f"\nFor an issue, copy what follows.\n\n{plain(issue)}")


# In words


def _in_words(bisection: ExplainedBisection) -> str:
    result = bisection.result
    paragraphs = [_paragraph(transition) for transition in result.all_transitions]
    if result.remark:
        paragraphs.append(result.remark)
    if result.transitions and not bisection.question.every:
        paragraphs.append(_ONE_OF_MANY)
    return "\n\n".join(paragraphs)


def _paragraph(transition: Transition) -> str:
    lines = [_headline(transition)]
    for trial in (transition.before, transition.after):
        lines.append(f"{trial.env.version}: {_describe_runs(transition, trial)}")
    lines += _remarks(transition)
    if transition.commits:
        lines.append(transition.commits.link)
    return "\n  ".join(lines)


def _headline(transition: Transition) -> str:
    before = transition.before.env.version
    after = transition.after.env.version
    return f"{transition.kind.capitalize()} between {before} and {after}"


def _describe_runs(transition: Transition, trial: InstalledTrial) -> str:
    deciding = transition.criterion.deciding_outcome(trial.outcomes)
    text = describe(transition.criterion.as_shown(deciding))
    runs = sum(outcome.times for outcome in trial.outcomes)
    if deciding.times < runs:
        text += f" ({deciding.times} of {runs} runs)"
    return text


def _describe_environment(trial: InstalledTrial) -> str:
    manifest = trial.manifest
    parts = [f"{trial.env.build} build from {manifest.column.source}", f"Python {manifest.setup.python}"]
    for name in ("torchvision", "numpy"):
        if name in manifest.distributions:
            parts.append(f"{name} {manifest.distributions[name]}")
    parts.append(manifest.column.platform)
    parts.append(manifest.column.gpu or "no GPU")
    return f"torch {trial.env.version} ({', '.join(parts)})"


def _remarks(transition: Transition) -> list[str]:
    remarks = [f"{version} could not be tested: {reason}" for version, reason in transition.untested.items()]
    remarks.append(f"{_CAUSES[transition.cause.kind]} {transition.cause.evidence}")
    if original := transition.criterion.original_wording(transition.failure):
        remarks.append(
            f"This was taken for a rewording of: {describe(original)}. If it is another failure, use --match."
        )
    if transition.is_flaky:
        remarks.append(_FLAKY)
    commits = transition.commits
    if commits and commits.branch:
        remarks.append(f"Commits on {commits.branch}: {commits.before} and {commits.after}")
    return remarks


# For an issue


@dataclass(frozen=True)
class _IssueSection:
    """One transition, as plain text that the template escapes."""

    headline: str
    error: str
    facts: list[str]
    commits: CommitRange | None


def _issue_markdown(bisection: ExplainedBisection, options: BisectOptions) -> str:
    """Empty without an answer."""
    if not bisection.result.transitions:
        return ""
    program = bisection.question.subject.program
    markdown = render(
        _ISSUE_TEMPLATE,
        command=command_line(program.words) if isinstance(program, Command) else None,
        script=None if isinstance(program, Command) else program.source,
        sections=[_issue_section(transition) for transition in bisection.result.all_transitions],
        repeat_command=_repeat_command(bisection, options),
    )
    return markdown.removesuffix("\n")


def _issue_section(transition: Transition) -> _IssueSection:
    facts = []
    for trial in (transition.before, transition.after):
        facts.append(f"{_describe_environment(trial)}: {_describe_runs(transition, trial)}")
    facts += _remarks(transition)
    return _IssueSection(_headline(transition), _error_text(transition.failure), facts, transition.commits)


def _error_text(failure: Outcome) -> str:
    if not failure.traceback:
        return describe(failure, 1000)
    text = failure.traceback
    # Only an exception's traceback ends by saying what happened.
    if failure.kind not in ("raises", "wrong"):
        text += f"\n{describe(failure)}"
    return shorten(text, 3000)


def _repeat_command(bisection: ExplainedBisection, options: BisectOptions) -> str:
    subject = bisection.question.subject
    flags = [*_bound_flags(bisection), "--build", bisection.result.candidates.build, *_other_flags(options)]
    if isinstance(subject.program, Command):
        arguments = [*flags, "--", *options.words]
    elif isinstance(subject, Repro):
        arguments = [options.words[0], *flags]
    else:
        arguments = [Path(options.words[0]).name, *flags]
    return command_line(["torch-repro", "bisect", *arguments])


def _bound_flags(bisection: ExplainedBisection) -> list[str]:
    """Narrowed to the answer, so that repeating it takes two installs. --all keeps its range."""
    if not bisection.question.every:
        (transition,) = bisection.result.transitions
        return ["--good", str(transition.good.env.version), "--bad", str(transition.bad.env.version)]
    bounds = bisection.question.bounds
    flags = []
    if bounds.good:
        flags += ["--good", str(bounds.good)]
    if bounds.bad:
        flags += ["--bad", str(bounds.bad)]
    return flags


def _other_flags(options: BisectOptions) -> list[str]:
    flags = []
    if options.match:
        flags += ["--match", options.match]
    if options.nightly_index:
        flags += ["--nightly-index", without_credentials(options.nightly_index)]
    elif options.nightly:
        flags.append("--nightly")
    flags += options.measure.words()
    if options.every:
        flags.append("--all")
    return flags


# As JSON


def _document(bisection: ExplainedBisection, issue: str) -> dict[str, Any]:
    result = bisection.result
    return {
        "transitions": [_transition_json(transition) for transition in result.transitions],
        "nightly": _transition_json(result.nightly) if result.nightly else None,
        "build": result.candidates.build,
        "source": result.candidates.source,
        "remark": result.remark,
        "repro": bisection.question.subject.id,
        "markdown": issue,
        "explanations": [explanation.document() for explanation in bisection.explanations],
    }


def _transition_json(transition: Transition) -> dict[str, Any]:
    commits = transition.commits
    return {
        "before": str(transition.before.env.version),
        "after": str(transition.after.env.version),
        "change": transition.kind,
        "cause": transition.cause.kind,
        "untested": [str(version) for version in transition.untested],
        "evidence": transition.cause.evidence,
        "flaky": transition.is_flaky,
        "outcome": outcome_json(transition.failure),
        "environments": [_describe_environment(transition.before), _describe_environment(transition.after)],
        "commits": [commits.before, commits.after] if commits and commits.branch else None,
        "compare": commits.link if commits else None,
    }

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from harness.cli import options
from harness.cli.explain_output import print_explanation
from harness.cli.git_exit import GitVerdict
from harness.explain.command import explain_pair
from harness.util.errors import HarnessError, InputError
from harness.util.text import plain, without_credentials

if TYPE_CHECKING:
    from harness.bisect.command import Answer, Question
    from harness.catalog.subject import Subject
    from harness.measure.context import MeasureContext
    from harness.results.explanations import Explanation


def command(
    words: Annotated[list[str], Argument(metavar="REPRO | -- COMMAND...", help="An id, a script, or a command.")],
    good: Annotated[str | None, Option(metavar="VERSION", help="A version that passes, older or newer.")] = None,
    bad: Annotated[str | None, Option(metavar="VERSION", help="A version that fails in the way to hunt.")] = None,
    build: Annotated[str | None, Option(metavar="cpu|cuda|cuNNN", help="Default: the one with most releases.")] = None,
    match: Annotated[str, Option(metavar="TEXT", help="Hunt the error or warning with this text.")] = "",
    every: Annotated[bool, Option("--all", help="Run every release in the range, and report each change.")] = False,
    nightly: Annotated[bool, Option("--nightly", help="Go on from the releases to the nightlies.")] = False,
    nightly_index: Annotated[str | None, Option(metavar="URL|DIR", help="Take nightlies from here.")] = None,
    explain: Annotated[bool, Option("--explain", help="Go on to name the code that changed.")] = False,
    python: Annotated[
        str | None, Option(metavar="PATH", help="For `git bisect run`: judge this interpreter's torch.")
    ] = None,
    fix: Annotated[bool, Option("--fix", help="With --python: hunt the commit that fixed the failure.")] = False,
    remember: Annotated[bool, Option("--remember", help="With --python: learn the failure from this build.")] = False,
    repeat: options.Repeat = 1,
    rerun: options.Rerun = False,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    setenv: options.Setenv = None,
    with_: options.With = None,
    sandbox: options.Sandbox = False,
    source: options.SourceName = None,
    index: options.Index = None,
    cache_size: options.CacheSize = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Find the release where a script's behaviour changed.

    Exits 0 with an answer, 1 without, 2 on bad input, and 3 if the work could not be done. With --python it exits as
    git expects: 0 good, 1 bad, 125 cannot tell, 128 for an error of its own.

    Example: torch-repro bisect script.py --good 2.1 --bad 2.5.1
    """
    from harness.bisect.command import Question
    from harness.catalog.workspace import Workspace
    from harness.cli.console import TerminalProgress
    from harness.core.bounds import Bounds
    from harness.environments.sources import Sources
    from harness.measure.options import MeasureOptions

    if python and (good or every or nightly or nightly_index or with_ or explain):
        raise InputError("--python judges one build. Remove --good, --all, --nightly, --with and --explain.")
    if (fix or remember) and not python:
        raise InputError("--fix and --remember go with --python. For a fix among releases, make --good the newer one.")
    if match and not match.replace("...", "").strip():
        raise InputError("--match needs some text of the error or the warning.")
    workspace = Workspace.find(repros, matrix)
    repro = _subject(words, workspace.repros)
    if explain and len(words) > 1:
        raise InputError("--explain needs a script, not a command. Save the failing code as a .py file.")
    shared = MeasureOptions(
        repros, matrix, source, index, cache_size, timeout, memory, setenv or (), with_ or (), sandbox, repeat, rerun
    )
    context = shared.create_context(TerminalProgress())
    if "pytest" in words[:3] and not python:
        context = context.with_settings(requirements=(*context.settings.requirements, "pytest"))
    nightlies = (
        Sources(context.provider.cache, context.progress, index=nightly_index or index)
        if nightly or nightly_index
        else None
    )
    bounds = Bounds.parse(good, bad, build)
    question = Question(repro, bounds.good, bounds.bad, bounds.build, bounds.favoured_build, match, every, nightlies)
    if python:
        raise GitVerdict(_step_for_git(context, question, python, fix, remember, as_json))
    extra = ["--nightly-index", without_credentials(nightly_index)] if nightly_index else ["--nightly"] * nightly
    raise Exit(_search(context, question, words, [*extra, *shared.words()], explain, as_json))


def _search(
    context: "MeasureContext", question: "Question", words: list[str], flags: list[str], explain: bool, as_json: bool
) -> int:
    from harness.bisect import summary
    from harness.bisect.command import answer

    found = answer(context, question)
    command = summary.repeat_command(found, question, words, flags)
    issue = summary.for_an_issue(found, question.repro.program, command) if found.transitions else ""
    explanations = list(_explanations(context, question, found)) if explain else []
    if as_json:
        documents = [each.document() for each in explanations]
        options.print_json(
            summary.as_json(found) | {"repro": question.repro.id, "markdown": issue, "explanations": documents}
        )
        print(plain(summary.in_words(found, question.every)), file=sys.stderr)
    else:
        print(plain(f"\n{summary.in_words(found, question.every)}"))
        for explanation in explanations:
            print()
            print_explanation(explanation)
        print(plain(f"\nFor an issue, copy what follows.\n\n{issue}\n") if issue else "", end="")
    return 0 if found.transitions else 1


def _explanations(context: "MeasureContext", question: "Question", found: "Answer") -> Iterator["Explanation"]:
    for transition in found.transitions:
        sides = sorted((transition.before, transition.after), key=lambda trial: transition.hunt.finds(trial.outcome))
        envs = [trial.env for trial in sides]
        try:
            yield explain_pair(
                context.restricted_to(found.supply.source), question.repro, envs[0], envs[1], question.match
            )
        except HarnessError as error:
            context.progress.note(f"No explanation: {error}")


def _step_for_git(
    context: "MeasureContext", question: "Question", python: str, fix: bool, remember: bool, as_json: bool
) -> int:
    from harness.bisect import source_build
    from harness.core.signature import describe
    from harness.report.documents import outcome_json

    step = (
        source_build.remember(context, question.repro, python)
        if remember
        else source_build.judge(context, question, python, fix)
    )
    if as_json:
        options.print_json({"side": step.side.value, "outcome": outcome_json(step.outcome), "exit": step.exit_code})
    else:
        print(f"{'remembered' if remember else step.side.value}: {describe(step.outcome, 400)}")
    return step.exit_code


def _subject(words: list[str], catalog: Path) -> "Subject":
    from harness.catalog.command import Command
    from harness.catalog.selection import select
    from harness.catalog.subject import CommandSubject

    if len(words) > 1 and words[1].endswith(".py") and words[0].endswith(".py"):
        raise InputError("bisect takes one script. To give it arguments, write: -- python script.py ARGUMENT...")
    if len(words) > 1 or words == ["pytest"]:
        return CommandSubject(Command(tuple(words), Path.cwd()))
    first, *others = select(words, catalog)
    if others:
        raise InputError(
            f"'{words[0]}' matches {len(others) + 1} repros, and bisect takes one. Name it, as in {first.id}."
        )
    return first

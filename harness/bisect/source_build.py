"""One step of `git bisect run`: judges the torch that an interpreter imports, in the exit codes that git reads."""

import subprocess
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from harness.bisect.command import Question
from harness.bisect.criteria import Hunt
from harness.bisect.search import Side
from harness.bisect.trials import Trials
from harness.catalog.command import Command
from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import EnvId, UserPython
from harness.core.outcome import Outcome, not_run, worst
from harness.core.signature import describe
from harness.environments.candidates import choose_candidates
from harness.measure.context import MeasureContext
from harness.measure.measurer import Measurer
from harness.util.errors import InputError, InstallError
from harness.util.files import digest, write_json

OLD, NEW, SKIP = 0, 1, 125


@dataclass(frozen=True)
class Step:
    side: Side
    outcome: Outcome
    exit_code: int


def judge(context: MeasureContext, question: Question, python: str, fix: bool) -> Step:
    """When hunting a fix the old commits are the failing ones, so the codes are swapped."""
    hunt = _hunt(context, question)
    context.progress.note(f"Hunting{' the fix of' if fix else ''}: {hunt}")
    outcomes = _run(context, question.repro, python)
    side = hunt.side_of(outcomes)
    code = SKIP if not side.conclusive else NEW if (side is Side.BAD) != fix else OLD
    return Step(side, hunt.view(hunt.telling(outcomes)), code)


def remember(context: MeasureContext, repro: Subject, python: str) -> Step:
    """Takes what the script does on this build as the failure that later steps hunt."""
    if not (outcome := worst(_run(context, repro, python))).failed:
        raise InputError(f"There is no failure to remember ({describe(outcome)}). Build a commit that fails first.")
    write_json(_memory(context, repro), outcome.as_json())
    return Step(Side.BAD, outcome, 0)


def _hunt(context: MeasureContext, question: Question) -> Hunt:
    repro = question.repro
    if question.match:
        return Hunt(text=question.match)
    if question.bad:
        supply = choose_candidates(context.provider.sources, question.builds, [question.bad], hint=question.build_hint)
        supply.check_has(question.bad)
        outcome = Trials(context.restricted_to(supply.source), repro).get(EnvId(question.bad, supply.build)).outcome
        if not outcome.failed:
            raise InputError(
                f"--bad {question.bad} gives no failure to hunt ({describe(outcome)}). Name one that fails."
            )
        return Hunt(outcome)
    with suppress(OSError, ValueError):
        return Hunt(Outcome.model_validate_json(_memory(context, repro).read_bytes()))
    if isinstance(repro, Repro) and (failures := tuple(repro.metadata.expected_failures)):
        return Hunt(expectations=failures)
    raise InputError(
        "Say which failure to hunt, or an unrelated one would mislead git: give --match TEXT or --bad RELEASE, "
        "or first run this command once with --remember on a build that fails."
    )


def _run(context: MeasureContext, repro: Subject, python: str) -> tuple[Outcome, ...]:
    with Measurer(context.with_settings(fresh=True, workarounds=False), UserPython(python)) as measurer:
        try:
            built_from = measurer.manifest.setup.commit
        except InstallError as error:
            return (not_run(str(error)),)
        if (head := _head()) and not (built_from and head.startswith(built_from)):
            origin = f"from {built_from[:12]}" if built_from else "from an unknown commit"
            context.progress.note(f"warning: this torch was built {origin}, not from HEAD ({head[:12]}). Rebuild it.")
        cell = measurer.measure(repro)
        return cell.outcomes


def _head() -> str:
    with suppress(OSError):
        return subprocess.run(
            ["git", "rev-parse", "--verify", "-q", "HEAD"], capture_output=True, text=True
        ).stdout.strip()
    return ""


def _memory(context: MeasureContext, repro: Subject) -> Path:
    """Known by its own text only, because the files around it change with every commit."""
    program = repro.program
    name = digest([program.words, program.folder] if isinstance(program, Command) else program.source)
    return context.provider.cache.root / "hunts" / f"{name}.json"

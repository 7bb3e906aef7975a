"""What a repro needs before it is merged. Nothing is run, and no full sweep is asked for."""

import builtins
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.authoring.chance import group_by_chance
from harness.authoring.evidence import gather_evidence
from harness.catalog.loading import load_catalog
from harness.catalog.matrix import load_matrix
from harness.catalog.repro import Repro
from harness.catalog.selection import select
from harness.catalog.workspace import Workspace
from harness.core.expectation import ExpectedOutcome
from harness.core.signature import contains
from harness.results.cell import Cell
from harness.results.column_results import ColumnResults
from harness.results.published import Published
from harness.util import yamlfile

_SPECIFIC_LETTERS = 12
# These say little but a key or a name, and that is what identifies them.
_TERSE_EXCEPTIONS = {"KeyError", "SystemExit"}


@dataclass(frozen=True)
class ReproProblem:
    repro: Repro
    # In its repro.yaml.
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.repro.metadata_path}:{self.line}: {self.text}"


@dataclass(frozen=True)
class CheckResult:
    repros: list[Repro]
    problems: list[ReproProblem]

    @property
    def exit_code(self) -> int:
        return 1 if self.problems else 0


@dataclass(frozen=True)
class _KeyProblem:
    """A problem with a top-level key, which the file may lack."""

    key: str
    text: str


@dataclass(frozen=True)
class _Mistake:
    """A `misuse` repro, with the messages of the exceptions that it was measured to raise."""

    id: str
    messages: frozenset[str]

    def has_message(self, pattern: str) -> bool:
        return any(contains(message, pattern) for message in self.messages)


def check_repros(workspace: Workspace, names: Sequence[str]) -> CheckResult:
    # A fault in the matrix is reported too, though nothing is taken from it.
    load_matrix(workspace.matrix)
    repros = workspace.catalogued(select(names, workspace.repros))
    results = Published(workspace.results).load()
    catalog = load_catalog(workspace.repros) if names else repros
    mistakes = [_mistake(repro, results) for repro in catalog if repro.metadata.nature == "misuse"]
    problems: list[ReproProblem] = []
    for repro in repros:
        problems += _problems_of(repro, results, mistakes)
    return CheckResult(repros, problems)


def _mistake(repro: Repro, results: Sequence[ColumnResults]) -> _Mistake:
    outcomes = [column_results.cell(repro).outcome for column_results in results]
    messages = frozenset(outcome.message for outcome in outcomes if outcome.kind == "raises")
    return _Mistake(repro.id, messages)


def _problems_of(repro: Repro, results: Sequence[ColumnResults], mistakes: list[_Mistake]) -> Iterator[ReproProblem]:
    lines = yamlfile.read_text(repro.metadata_path).splitlines()
    for number, line in enumerate(lines, start=1):
        if "TODO" in line:
            yield ReproProblem(repro, number, "fill in the TODO.")
    cells = [column_results.cell(repro) for column_results in results]
    in_metadata = (
        *_in_prose(repro),
        *_in_rules(repro),
        *_in_other_wordings(repro),
        *_in_classes(repro),
        *_in_known_by(repro, mistakes),
    )
    for problem in (*in_metadata, *_in_results(repro, cells), *_in_chance(repro, cells)):
        yield ReproProblem(repro, _line_of(problem.key, lines), problem.text)


def _line_of(key: str, lines: list[str]) -> int:
    for number, line in enumerate(lines, start=1):
        if line.startswith(f"{key}:"):
            return number
    return 1


def _in_prose(repro: Repro) -> Iterator[_KeyProblem]:
    metadata = repro.metadata
    if not metadata.sources:
        yield _KeyProblem("sources", "no source. Link the public report under sources.")
    if not metadata.cause:
        yield _KeyProblem("cause", "no cause. Add it.")
    if not metadata.advice:
        yield _KeyProblem("advice", "no advice. Add it.")
    if repro.has_workaround == bool(metadata.no_workaround):
        yield _KeyProblem("no_workaround", "give either workaround.py, or the reason for none under no_workaround.")


def _in_rules(repro: Repro) -> Iterator[_KeyProblem]:
    failures = repro.metadata.expected_failures
    if not failures:
        yield _KeyProblem("expect", f"no failure is expected. Run: torch-repro learn {repro.id} --tier default")
    for failure in failures:
        if _is_vague(failure):
            remedy = "Give more of the message, or its origin."
            yield _KeyProblem("expect", f"'{failure}' would match unrelated failures. {remedy}")


def _is_vague(failure: ExpectedOutcome) -> bool:
    if failure.kind not in ("raises", "warns"):
        return False
    if failure.origin and failure.origin.source:
        return False
    needed = 1 if failure.raises in _TERSE_EXCEPTIONS else _SPECIFIC_LETTERS
    return _count_letters(failure.message) < needed


def _count_letters(message: str) -> int:
    """`diagnose` compares no others than ASCII's."""
    return len(re.findall(r"\w", message, re.ASCII))


def _in_classes(repro: Repro) -> Iterator[_KeyProblem]:
    metadata = repro.metadata
    if metadata.known_by_class and not any(failure.raises for failure in metadata.expected_failures):
        yield _KeyProblem("known_by_class", "known_by_class names an exception, and no rule expects one. Remove it.")
    for name in metadata.known_by_class:
        if hasattr(builtins, name):
            yield _KeyProblem("known_by_class", f"any code raises {name}. List its message under also_raised_as.")


def _in_other_wordings(repro: Repro) -> Iterator[_KeyProblem]:
    metadata = repro.metadata
    raised = {failure.raises for failure in metadata.expected_failures if failure.raises}
    needed = 1 if raised and raised <= _TERSE_EXCEPTIONS else _SPECIFIC_LETTERS
    listed = {"also_raised_as": metadata.also_raised_as, "also_warned_as": metadata.also_warned_as}
    for key, messages in listed.items():
        is_for_a_crash = key == "also_raised_as" and metadata.fails_only_by_crashing
        if messages and not raised and not is_for_a_crash:
            yield _KeyProblem(key, f"{key} gives other words for an exception, and no rule expects one. Remove it.")
        for message in messages:
            if _count_letters(message) < needed:
                yield _KeyProblem(key, f"'{message}' would match unrelated failures. Give more of the message.")


def _in_known_by(repro: Repro, mistakes: list[_Mistake]) -> Iterator[_KeyProblem]:
    metadata = repro.metadata
    # An empty list that was written out is an answer too: no call tells the two apart.
    if metadata.nature == "misuse" or "known_by" in metadata.model_fields_set:
        return
    # A warning has no traceback in which to find a call.
    exceptions = [failure for failure in metadata.expected_failures if failure.raises]
    failures = [failure for failure in exceptions if not failure.refusal and not failure.known_by]
    patterns = [failure.message for failure in failures if failure.message]
    for mistake in mistakes:
        if any(mistake.has_message(pattern) for pattern in patterns):
            yield _KeyProblem(
                "expect",
                f"the mistake in {mistake.id} gives this message too. Under known_by, name a call or a frame that "
                "only this failure's traceback shows, or write known_by: [] if there is none.",
            )


def _in_results(repro: Repro, cells: list[Cell]) -> Iterator[_KeyProblem]:
    failing = [cell for cell in cells if cell.outcome.failed]
    publish = f"Run: torch-repro run {repro.id} --publish"
    if not failing and not repro.metadata.requires.special_machine:
        yield _KeyProblem("expect", f"no published run of the present script fails. {publish}")
    if failing and repro.workaround and not any(_verifies_workaround(cell) for cell in failing):
        yield _KeyProblem("advice", f"no published run shows the present workaround to work. {publish}")
    surprising = ", ".join(cell.column.env for cell in cells if cell.is_unexpected)
    if surprising:
        yield _KeyProblem("expect", f"the results of {surprising} are not expected. Run: torch-repro learn {repro.id}")


def _verifies_workaround(cell: Cell) -> bool:
    return cell.workaround_outcome is not None and cell.workaround_outcome.kind == "ok"


def _in_chance(repro: Repro, cells: list[Cell]) -> Iterator[_KeyProblem]:
    # A surprise is a problem of its own, with the same remedy.
    if any(cell.is_unexpected for cell in cells):
        return
    evidence = gather_evidence(repro.metadata, cells)
    for group in group_by_chance(repro.metadata, evidence.runs):
        if group.varies and not group.is_expected_by(repro.metadata):
            ways = " and ".join(f"'{way}'" for way in group.ways)
            yield _KeyProblem(
                "expect",
                f"the rules are fitted to chance: they tell apart {ways}, between which the published results "
                f"alternate. Run: torch-repro learn {repro.id}",
            )

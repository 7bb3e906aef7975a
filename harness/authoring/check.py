"""What a repro needs before it is merged. Nothing is run, and no full sweep is asked for."""

import re
from collections.abc import Iterator, Sequence

from harness.catalog.metadata import Metadata
from harness.catalog.repro import Repro
from harness.core.expectation import Rule
from harness.results.cell import Cell
from harness.results.published import ColumnResults
from harness.util import yamlfile

_SPECIFIC_LETTERS = 12
# These say little but a key or a name, and that is what identifies them.
_TERSE = {"KeyError", "SystemExit"}


def problems(repro: Repro, results: Sequence[ColumnResults]) -> Iterator[str]:
    """Each starts with the place in repro.yaml."""
    assert repro.metadata is not None
    path = repro.metadata_path
    lines = yamlfile.read_text(path).splitlines()
    yield from (f"{path}:{number}: fill in the TODO." for number, line in enumerate(lines, 1) if "TODO" in line)
    cells = [each.cell(repro) for each in results]
    for key, problem in (*_in_metadata(repro, repro.metadata), *_in_results(repro, repro.metadata, cells)):
        yield f"{path}:{next((at for at, line in enumerate(lines, 1) if line.startswith(f'{key}:')), 1)}: {problem}"


def _in_metadata(repro: Repro, metadata: Metadata) -> Iterator[tuple[str, str]]:
    if not metadata.sources:
        yield "sources", "no source. Link the public report under sources."
    yield from ((key, f"no {key}. Add it.") for key in ("cause", "advice") if not getattr(metadata, key))
    if bool(repro.workaround) == bool(metadata.no_workaround):
        yield "no_workaround", "give either workaround.py, or the reason for none under no_workaround."
    if all(rule.ok for rule in metadata.expect):
        yield "expect", f"no failure is expected. Run: torch-repro learn {repro.id} --tier default"
    for rule in filter(_is_vague, metadata.expect):
        yield "expect", f"'{rule}' would match unrelated failures. Give more of the message, or its origin."


def _in_results(repro: Repro, metadata: Metadata, cells: list[Cell]) -> Iterator[tuple[str, str]]:
    failing = [cell for cell in cells if cell.outcome.failed]
    publish = f"Run: torch-repro run {repro.id} --publish"
    if not failing and not metadata.requires.special_machine:
        yield "expect", f"no published run of the present script fails. {publish}"
    if failing and repro.workaround and not any(_verifies_workaround(cell) for cell in failing):
        yield "advice", f"no published run shows the present workaround to work. {publish}"
    if surprising := [cell.column.env for cell in cells if cell.is_news]:
        yield "expect", f"the results of {', '.join(surprising)} are not expected. Run: torch-repro learn {repro.id}"


def _verifies_workaround(cell: Cell) -> bool:
    return cell.workaround_outcome is not None and cell.workaround_outcome.kind == "ok"


def _is_vague(rule: Rule) -> bool:
    letters = len(re.findall(r"\w", rule.message))
    enough = letters >= (1 if rule.raises in _TERSE else _SPECIFIC_LETTERS)
    return rule.kind in ("raises", "warns") and not enough and not (rule.origin and rule.origin.source)

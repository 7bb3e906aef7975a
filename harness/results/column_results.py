"""The content of one results file: what each repro did in one column."""

import re
from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from pydantic import AfterValidator

from harness.catalog.repro import Repro
from harness.core.builds import Column, EnvId, Setup
from harness.core.exception_line import shortened_traceback
from harness.core.outcome import Observation, Outcome, not_run
from harness.core.signature import identity
from harness.results.cell import Cell
from harness.util.record import Record
from harness.util.text import shorten

_MAX_MESSAGE = 1_000
_MAX_TRACEBACK = 1_200
# Python underlines a frame's source since 3.11. Those lines would be a twentieth of the results.
_UNDERLINED_FRAME = re.compile(r'(?m)^(?P<frame> +File ".*\n {4}.*\n) +[~^]+\n')


def _check_column(column: Column) -> Column:
    """A file may come from a stranger, and its column becomes a file name and is sorted by its release."""
    EnvId.parse(re.sub(r"-local(-\d+)?", "-cpu", column.env))
    plain_name = re.fullmatch(r"[\w.-]{1,200}", column.name)
    plain_python = re.fullmatch(r"3\.\d+", column.python)
    if not plain_name or not plain_python:
        raise ValueError("its source, platform or Python is not a plain name")
    return column


class ReproResults(Record):
    repro: Observation
    # Only where the repro fails.
    workaround: Observation | None = None

    def current_for(self, repro: Repro) -> "ReproResults | None":
        """The part that belongs to the scripts as they are now."""
        if self.repro.script != repro.revision(repro.program):
            return None
        if self.workaround is None:
            return self
        if repro.workaround and self.workaround.script == repro.revision(repro.workaround):
            return self
        return ReproResults(repro=self.repro)

    @property
    def setup_names(self) -> set[str]:
        names = set()
        for observation in filter(None, (self.repro, self.workaround)):
            names.add(observation.setup)
            names.update(outcome.elsewhere.setup for outcome in observation.others if outcome.elsewhere)
        return names


class ColumnResults(Record):
    format: Literal[1]
    column: Annotated[Column, AfterValidator(_check_column)]
    # By the repro's id.
    results: dict[str, ReproResults]
    # By the name that an observation gives.
    setups: dict[str, Setup]

    @classmethod
    def empty(cls, column: Column) -> "ColumnResults":
        return cls(format=1, column=column, results={}, setups={})

    def cell(self, repro: Repro) -> Cell:
        """Not run, unless there is a result of the script as it is now."""
        stored = self.results.get(repro.id)
        if stored is None:
            return self._not_run(repro, "not measured")
        current = stored.current_for(repro)
        if current is None:
            return self._not_run(repro, "the script has changed since")
        cell = Cell(repro, self.column, current.repro, current.workaround)
        # A surprise from where the script has since been declared unable to run says nothing of its failure.
        obstacle = repro.metadata.requires.unmet_in(self.column)
        if obstacle and not cell.as_expected:
            return self._not_run(repro, obstacle)
        return cell

    def including(
        self, cells: Iterable[Cell], setups: Mapping[str, Setup], confirming: bool = False
    ) -> "ColumnResults":
        """Only these cells change. When `confirming`, a fresh process's result replaces an equal one from a fork."""
        results = dict(self.results)
        for cell in cells:
            results[cell.subject.id] = _updated(results.get(cell.subject.id), cell, confirming)
        return self.holding(results, {**setups, **self.setups})

    def holding(self, results: Mapping[str, ReproResults], setups: Mapping[str, Setup]) -> "ColumnResults":
        """The same column with just these results, and those of the setups that they name."""
        used = set()
        for repro_results in results.values():
            used |= repro_results.setup_names
        used_setups = {name: setups[name] for name in sorted(setups) if name in used}
        return self.replace(results=dict(sorted(results.items())), setups=used_setups)

    def _not_run(self, repro: Repro, reason: str) -> Cell:
        return Cell(repro, self.column, Observation(script="", date="", outcome=not_run(reason)))


def _updated(old: ReproResults | None, cell: Cell, confirming: bool) -> ReproResults:
    observation = _to_keep(old.repro if old else None, cell.observation, confirming)
    if not Cell(cell.subject, cell.column, observation).outcome.failed:
        return ReproResults(repro=observation)
    workaround = old.workaround if old else None
    if cell.workaround:
        workaround = _to_keep(workaround, cell.workaround, confirming=False)
    return ReproResults(repro=observation, workaround=workaround)


def _to_keep(old: Observation | None, measured: Observation, confirming: bool) -> Observation:
    """An outcome that is already on record changes nothing, so one lucky run does not hide a flaky failure."""
    new = measured.replace(outcome=_trimmed(measured.outcome), others=tuple(map(_trimmed, measured.others)))
    if old is None or old.script != new.script:
        return new
    if new.outcome.kind == "not-run":
        # It never replaces a measurement, only another reason for not running.
        has_another_reason = old.outcome.kind == "not-run" and old.outcome != new.outcome
        return new if has_another_reason else old
    confirms_a_fork = confirming and new.fresh and not old.fresh
    return new if confirms_a_fork or _adds_an_outcome(old, new) else old


def _adds_an_outcome(old: Observation, new: Observation) -> bool:
    on_record = {identity(outcome) for outcome in old.outcomes}
    return any(identity(outcome) not in on_record for outcome in new.outcomes)


def _trimmed(outcome: Outcome) -> Outcome:
    """Short enough to commit, and without what differs from run to run."""
    outcome = outcome.replace(traceback=_UNDERLINED_FRAME.sub(r"\g<frame>", outcome.traceback))
    return outcome.replace(
        message=shorten(outcome.message, _MAX_MESSAGE),
        traceback=shortened_traceback(outcome, _MAX_TRACEBACK),
        output="",
        seconds=0,
    )

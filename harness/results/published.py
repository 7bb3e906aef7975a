"""results/: one JSON file for each column."""

import gc
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, ValidationError

from harness.catalog.repro import Repro
from harness.core.builds import Column, EnvId, Setup
from harness.core.outcome import Observation, Outcome, not_run
from harness.core.signature import identity
from harness.results.cell import Cell
from harness.util import host
from harness.util.errors import InputError
from harness.util.files import write_json
from harness.util.record import Record
from harness.util.text import shorten

FORMAT = 1
_Model = TypeVar("_Model", bound=Record)
_MAX_TRACEBACK, _MAX_MESSAGE = 1_200, 1_000


def _comparable(column: Column) -> Column:
    EnvId.parse(column.env.replace("-local", "-cpu"))
    if not re.fullmatch(r"[\w.-]{1,200}", column.name) or not re.fullmatch(r"3\.\d+", column.python):
        raise ValueError("its source, platform or Python is not a plain name")
    return column


class Entry(Record):
    repro: Observation
    workaround: Observation | None = None


class ColumnResults(Record):
    format: Literal[1]
    column: Annotated[Column, AfterValidator(_comparable)]
    results: dict[str, Entry]
    setups: dict[str, Setup]

    @classmethod
    def empty(cls, column: Column) -> "ColumnResults":
        return cls(format=1, column=column, results={}, setups={})

    def cell(self, repro: Repro) -> Cell:
        """Not run, unless there is a result of the script as it is now."""
        entry = self.results.get(repro.id)
        if not entry or entry.repro.script != repro.revision(repro.program):
            return self._not_run(repro, "the script has changed since" if entry else "not measured")
        current = entry.workaround and repro.workaround and entry.workaround.script == repro.revision(repro.workaround)
        found = Cell(repro, self.column, entry.repro, entry.workaround if current else None)
        # A surprise from where the script has since been declared unable to run says nothing of its failure.
        unmet = repro.metadata and repro.metadata.requires.unmet_in(self.column)
        return self._not_run(repro, unmet) if unmet and not found.as_expected else found

    def _not_run(self, repro: Repro, reason: str) -> Cell:
        return Cell(repro, self.column, Observation(script="", date="", outcome=not_run(reason)))

    def including(
        self, cells: Iterable[Cell], setups: Mapping[str, Setup], confirming: bool = False
    ) -> "ColumnResults":
        """Only these cells change. When `confirming`, a fresh process's result replaces an equal one from a fork."""
        results = dict(self.results)
        for cell in cells:
            old = results.get(cell.subject.id)
            repro = _merged(old.repro if old else None, cell.observation, confirming)
            workaround = old.workaround if old else None
            if cell.workaround:
                workaround = _merged(workaround, cell.workaround, confirming=False)
            fails = Cell(cell.subject, self.column, repro).outcome.failed
            results[cell.subject.id] = Entry(repro=repro, workaround=workaround if fails else None)
        return self.holding(results, {**setups, **self.setups})

    def holding(self, results: Mapping[str, Entry], setups: Mapping[str, Setup]) -> "ColumnResults":
        """These entries, and of the setups those that they name."""
        observations = [each for entry in results.values() for each in (entry.repro, entry.workaround) if each]
        used = {each.setup for each in observations}
        used |= {other.elsewhere.setup for each in observations for other in each.others if other.elsewhere}
        kept = {name: setup for name, setup in sorted(setups.items()) if name in used}
        return self.model_copy(update={"results": dict(sorted(results.items())), "setups": kept})


@dataclass(frozen=True)
class Published:
    root: Path

    def load(self) -> list[ColumnResults]:
        with _no_collecting():
            found = [read_record(path, ColumnResults) for path in sorted(self.root.glob("*.json"))]
        return sorted(found, key=lambda each: (each.column.version, each.column.name))

    def column(self, column: Column) -> ColumnResults:
        path = self._path(column)
        return read_record(path, ColumnResults) if path.exists() else ColumnResults.empty(column)

    def save(self, results: ColumnResults) -> None:
        write_json(self._path(results.column), results.as_json())

    def pins(self, env: EnvId, source: str, python: str) -> Setup | None:
        """The setup that most of a published column's results came from."""
        pattern = f"{env.version}-{env.build}[-_]*{source}_{host.PLATFORM}_py{python}_*.json"
        for path in sorted(self.root.glob(pattern)):
            with suppress(InputError):
                found = read_record(path, ColumnResults)
                for name, _ in Counter(entry.repro.setup for entry in found.results.values()).most_common():
                    if name in found.setups:
                        return found.setups[name]
        return None

    def _path(self, column: Column) -> Path:
        return self.root / f"{column.name}.json"


@contextmanager
def _no_collecting() -> Iterator[None]:
    """Results are many objects and no cycles, and the collector would spend most of the time looking through them."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def read_record(path: Path, model: type[_Model]) -> _Model:
    remedy = "Restore it from git, or delete it and publish it again."
    try:
        content = json.loads(path.read_bytes())
        if isinstance(content, dict) and isinstance(content.get("format"), int) and content["format"] > FORMAT:
            raise InputError(
                f"{path}: written in format {content['format']} by a later torch-repro. Upgrade to read it."
            )
        return model.model_validate(content)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: damaged ({error.msg}). {remedy}") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(f"{path}: damaged at {'.'.join(map(str, first['loc']))} ({first['msg']}). {remedy}") from None
    except (UnicodeDecodeError, RecursionError):
        raise InputError(f"{path}: not a results file. {remedy}") from None


def _merged(old: Observation | None, new: Observation, confirming: bool) -> Observation:
    """An outcome that is already on record changes nothing, so one lucky run does not hide a flaky failure."""
    new = new.model_copy(update={"outcome": _trimmed(new.outcome), "others": tuple(map(_trimmed, new.others))})
    if old is None or old.script != new.script:
        return new
    if new.outcome.kind == "not-run":
        return new if old.outcome.kind == "not-run" and old.outcome != new.outcome else old
    if not set(map(identity, new.outcomes)) <= set(map(identity, old.outcomes)):
        return new
    return new if confirming and new.fresh and not old.fresh else old


def _trimmed(outcome: Outcome) -> Outcome:
    message, traceback = shorten(outcome.message, _MAX_MESSAGE), shorten(outcome.traceback, _MAX_TRACEBACK)
    return outcome.model_copy(update={"output": "", "seconds": 0, "message": message, "traceback": traceback})

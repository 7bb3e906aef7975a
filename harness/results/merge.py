"""Joins results from other machines with a store. Neither their order nor repeating one changes what comes of it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from harness.catalog.repro import Repro
from harness.core.builds import Column
from harness.core.outcome import Observation, Outcome, Provenance
from harness.core.signature import identity
from harness.results.cell import Cell
from harness.results.published import ColumnResults, Entry, Published, read_record
from harness.util.errors import InputError


@dataclass
class Merger:
    published: Published
    repros: Sequence[Repro]
    columns: dict[Column, ColumnResults] = field(default_factory=dict)
    refused: list[tuple[Path, str, str]] = field(default_factory=list)
    damaged: list[str] = field(default_factory=list)

    def merge(self, paths: Iterable[Path]) -> None:
        for path in [file for each in paths for file in _files(each)]:
            try:
                self._merge_file(path)
            except InputError as error:
                self.damaged.append(str(error))
            except OSError as error:
                self.damaged.append(f"{error.filename or path}: {error.strerror}. Check the path and the permissions.")

    @property
    def cells(self) -> list[Cell]:
        """Of the columns that were merged."""
        ordered = sorted(self.columns.values(), key=lambda each: (each.column.version, each.column.name))
        return [each.cell(repro) for each in ordered for repro in self.repros]

    def _merge_file(self, path: Path) -> None:
        theirs = read_record(path, ColumnResults)
        ours, by_id = self.published.column(theirs.column), {repro.id: repro for repro in self.repros}
        results = dict(ours.results)
        for name, entry in theirs.results.items():
            if entry == ours.results.get(name):
                continue
            repro = by_id.get(name)
            if not repro or not (usable := _current(repro, entry)):
                self.refused.append((path, name, "its script has changed since" if repro else "no such repro here"))
                continue
            if usable != entry:
                self.refused.append((path, name, "its workaround has changed since; the repro's own result is kept"))
            results[name] = _joined(_current(repro, results.get(name)) or usable, usable)
        if results:
            self.columns[ours.column] = ours.holding(results, theirs.setups | ours.setups)
            self.published.save(self.columns[ours.column])


def joined(first: Observation, second: Observation) -> Observation:
    """Every distinct outcome stays, with where it was seen. Runs are not added up, as they may be the same runs."""
    seen = [*_sightings(first), *_sightings(second)]
    distinct: dict[object, Outcome] = {}
    for outcome in sorted([each for each in seen if each.kind != "not-run"] or seen, key=_preference):
        distinct.setdefault("none" if outcome.kind == "not-run" else identity(outcome), outcome)
    main = next(iter(distinct.values())).elsewhere
    assert main is not None
    head, *others = (
        each.model_copy(update={"elsewhere": None}) if each.elsewhere == main else each for each in distinct.values()
    )
    return Observation(script=first.script, outcome=head, others=tuple(others), **main.model_dump())


def _sightings(observation: Observation) -> Iterator[Outcome]:
    own = Provenance(date=observation.date, setup=observation.setup, fresh=observation.fresh)
    return (each.model_copy(update={"elsewhere": each.elsewhere or own}) for each in observation.outcomes)


def _preference(outcome: Outcome) -> tuple[int, bool, str, str]:
    assert outcome.elsewhere is not None
    return -outcome.times, not outcome.elsewhere.fresh, outcome.elsewhere.date, outcome.model_dump_json()


def _joined(ours: Entry, theirs: Entry) -> Entry:
    workarounds = [each.workaround for each in (ours, theirs) if each.workaround]
    workaround = joined(workarounds[0], workarounds[-1]) if workarounds else None
    return Entry(repro=joined(ours.repro, theirs.repro), workaround=workaround)


def _current(repro: Repro, entry: Entry | None) -> Entry | None:
    """What of it belongs to the scripts as they are now."""
    if not entry or entry.repro.script != repro.revision(repro.program):
        return None
    fits = entry.workaround and repro.workaround and entry.workaround.script == repro.revision(repro.workaround)
    return entry if fits else Entry(repro=entry.repro)


def _files(path: Path) -> list[Path]:
    if path.is_file():
        return [path]
    # In a whole checkout, only results/ holds columns.
    folder = path / "results" if (path / "results").is_dir() else path
    if not (found := sorted(each for each in folder.rglob("*.json") if each.parent.name != "explanations")):
        raise InputError(f"{path}: no results there. Give files, or folders, that `run --publish` wrote.")
    return found

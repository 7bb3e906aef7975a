"""results/explanations/: what `explain` found, in one JSON file for each repro."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from packaging.version import Version

from harness.catalog.repro import Repro
from harness.core.torch_facts import TORCH_REPOSITORY, TORCHVISION_REPOSITORY
from harness.results.record_file import read_record
from harness.util.files import write_json
from harness.util.record import Record


class ChangedUnit(Record):
    """A function, a class's heading, another statement or a whole file that differs between the two releases."""

    file: str
    name: str
    diff: str
    # Where it starts before and after, with 0 where it does not exist.
    lines: tuple[int, ...]


class Explanation(Record):
    """Why a script's outcome differs between two releases, as far as that could be shown."""

    before: str
    after: str
    build: str
    # The revision of the script that it is about.
    script: str
    # Its releases before and after.
    torchvision: tuple[str, ...]
    evidence: str
    proven: tuple[ChangedUnit, ...] = ()
    # What was moved along with the proven units, only because they name it.
    support: tuple[str, ...] = ()
    suspects: tuple[ChangedUnit, ...] = ()
    native: bool = False
    last_frame: str = ""
    operators: tuple[str, ...] = ()
    # How many units the script ran, in either build.
    ran: int = 0
    # How many units differ, of those and of what they and the script name.
    changed: int = 0

    @property
    def verdict(self) -> Literal["proven", "native", "not found"]:
        if self.proven:
            return "proven"
        if self.native:
            return "native"
        return "not found"

    @property
    def compare(self) -> str:
        """The address of all the commits between the two releases."""
        return f"{TORCH_REPOSITORY}/compare/v{self.before}...v{self.after}"

    def links(self, unit: ChangedUnit) -> dict[str, str]:
        """To the unit in each release that has it, by that release, and to its file's `history`."""
        if unit.file.startswith("torchvision/"):
            return _links(unit, TORCHVISION_REPOSITORY, self.torchvision)
        return _links(unit, TORCH_REPOSITORY, (self.before, self.after))

    def document(self) -> dict[str, Any]:
        """As `--json` prints it: with the fields that have their default too, and with links."""
        document = self.model_dump(mode="json", exclude={"script", "torchvision"})
        document["proven"] = [self._unit_document(unit) for unit in self.proven]
        document["suspects"] = [self._unit_document(unit) for unit in self.suspects]
        document["compare"] = self.compare
        return document

    def _unit_document(self, unit: ChangedUnit) -> dict[str, Any]:
        return {"file": unit.file, "name": unit.name, "diff": unit.diff, "links": self.links(unit)}


class _ExplanationsFile(Record):
    format: Literal[1]
    explanations: tuple[Explanation, ...]


@dataclass(frozen=True)
class Explanations:
    """Reads and writes the explanations under one results folder."""

    results: Path

    @property
    def folder(self) -> Path:
        return self.results / "explanations"

    def of(self, repro: Repro) -> dict[tuple[str, str], Explanation]:
        """Those of the script as it is now, by their two releases."""
        path = self._path(repro)
        if not path.exists():
            return {}
        revision = repro.revision(repro.program)
        current = {}
        for explanation in read_record(path, _ExplanationsFile).explanations:
            if explanation.script == revision:
                current[explanation.before, explanation.after] = explanation
        return current

    def add(self, repro: Repro, new: Explanation) -> None:
        """A search that found nothing never replaces an earlier one."""
        known = self.of(repro)
        releases = (new.before, new.after)
        if new.verdict != "not found" or releases not in known:
            known[releases] = new
        ordered = sorted(known.values(), key=_release_order)
        file = _ExplanationsFile(format=1, explanations=tuple(ordered))
        write_json(self._path(repro), file.as_json())

    def _path(self, repro: Repro) -> Path:
        return self.folder / f"{repro.id}.json"


def _links(unit: ChangedUnit, repository: str, releases: tuple[str, ...]) -> dict[str, str]:
    links = {}
    for release, line in zip(releases, unit.lines, strict=False):
        if line:
            links[release] = f"{repository}/blob/v{release}/{unit.file}#L{line}"
    links["history"] = f"{repository}/commits/v{releases[-1]}/{unit.file}"
    return links


def _release_order(explanation: Explanation) -> tuple[Version, Version]:
    return Version(explanation.after), Version(explanation.before)

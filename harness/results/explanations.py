"""results/explanations/: what `explain` found, in one JSON file for each repro."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from packaging.version import Version

from harness.catalog.repro import Repro
from harness.results.published import read_record
from harness.util.files import write_json
from harness.util.record import Record

_GITHUB = "https://github.com/pytorch"


class Edit(Record):
    """`lines` says where it starts before and after, with 0 where it does not exist."""

    file: str
    name: str
    diff: str
    lines: tuple[int, ...]


class Explanation(Record):
    """`ran` and `changed` count the units of code on the script's path, and those of them that differ."""

    before: str
    after: str
    build: str
    script: str
    torchvision: tuple[str, ...]
    evidence: str
    proven: tuple[Edit, ...] = ()
    support: tuple[str, ...] = ()
    suspects: tuple[Edit, ...] = ()
    native: bool = False
    last_frame: str = ""
    operators: tuple[str, ...] = ()
    ran: int = 0
    changed: int = 0

    @property
    def verdict(self) -> str:
        return "proven" if self.proven else "native" if self.native else "not found"

    @property
    def compare(self) -> str:
        return f"{_GITHUB}/pytorch/compare/v{self.before}...v{self.after}"

    def links(self, edit: Edit) -> dict[str, str]:
        is_vision = edit.file.startswith("torchvision/")
        project = f"{_GITHUB}/{'vision' if is_vision else 'pytorch'}"
        versions = self.torchvision if is_vision else (self.before, self.after)
        sides = zip(versions, edit.lines, strict=False)
        files = {version: f"{project}/blob/v{version}/{edit.file}#L{line}" for version, line in sides if line}
        return files | {"history": f"{project}/commits/v{versions[-1]}/{edit.file}"}

    def document(self) -> dict[str, Any]:
        """With every field, and the links."""
        edits = {
            name: [edit.model_dump(exclude={"lines"}) | {"links": self.links(edit)} for edit in getattr(self, name)]
            for name in ("proven", "suspects")
        }
        return self.model_dump(mode="json", exclude={"script", "torchvision"}) | edits | {"compare": self.compare}


class _File(Record):
    format: Literal[1]
    explanations: tuple[Explanation, ...]


@dataclass(frozen=True)
class Explanations:
    results: Path

    def of(self, repro: Repro) -> dict[tuple[str, str], Explanation]:
        """Those of the script as it is now, by their two releases."""
        path = self._path(repro)
        stored = read_record(path, _File).explanations if path.exists() else ()
        return {(each.before, each.after): each for each in stored if each.script == repro.revision(repro.program)}

    def add(self, repro: Repro, new: Explanation) -> None:
        """A search that ran out of time never replaces an answer."""
        known = self.of(repro)
        if new.verdict != "not found" or (new.before, new.after) not in known:
            known[new.before, new.after] = new
        ordered = tuple(sorted(known.values(), key=lambda each: (Version(each.after), Version(each.before))))
        write_json(self._path(repro), _File(format=1, explanations=ordered).as_json())

    def _path(self, repro: Repro) -> Path:
        return self.results / "explanations" / f"{repro.id}.json"

"""What inside/instrumentation.py can be asked to do in a script's process. `as_literal` is what crosses over."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Literal, Protocol


class InstrumentationPlan(Protocol):
    def as_literal(self) -> dict[str, object]: ...


class PlainRun:
    """Leave the process as it is."""

    def as_literal(self) -> dict[str, object]:
        return {}


class TraceFunctions:
    """Note each function as it first runs, as its first line's number and its file's path."""

    def as_literal(self) -> dict[str, object]:
        return {"trace": True}


@dataclass(frozen=True)
class WatchOperators:
    """Note ATen's operators by name."""

    # The profiler reports at exit. A mode of the dispatcher reports at once, and so survives a crash.
    watcher: Literal["profiler", "mode"]

    def as_literal(self) -> dict[str, object]:
        return {"operators": self.watcher}


@dataclass(frozen=True)
class PatchedFile:
    """A source to import instead of, or besides, the environment's."""

    # Where it would be in the environment.
    path: str
    source: str


@dataclass(frozen=True)
class ModuleEdit:
    """A unit to put into a module that is loaded already."""

    module: str
    owner: str
    name: str
    # Empty to take the unit away.
    source: str
    # Where the old function starts, if it only gets new code and keeps its decorators.
    line: int | None = None


@dataclass(frozen=True)
class MoveCode:
    """Run with code from the other build."""

    # By module.
    files: Mapping[str, PatchedFile]
    edits: Sequence[ModuleEdit] = ()

    def as_literal(self) -> dict[str, object]:
        return {
            "files": {module: asdict(file) for module, file in self.files.items()},
            "edits": [asdict(edit) for edit in self.edits],
        }

"""This machine's own results: one small file each, so that a crash or a second run cannot damage the others."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from harness.core.builds import Column, Manifest
from harness.core.outcome import Observation
from harness.util.files import digest, write_json, write_text
from harness.util.record import Record

_SETUP_FILE = "setup.json"


class ResultKey(Record):
    """Digests of everything that can change a result, but for the environment's packages, which name its folder."""

    script: str
    limits: str
    variables: str
    machine: str
    runner: str

    def differences(self, other: "ResultKey") -> list[str]:
        """The names of the fields that differ."""
        return [name for name, value in self if value != getattr(other, name)]


class LocalResult(Record):
    format: Literal[1]
    # Which subject and program it came from, for people.
    label: str
    key: ResultKey
    column: Column
    observation: Observation


@dataclass(frozen=True)
class LocalResults:
    root: Path

    def find(self, manifest: Manifest, key: ResultKey) -> Observation | None:
        result = _read(self._path(manifest, key))
        return result.observation if result else None

    def all_in(self, manifest: Manifest) -> list[LocalResult]:
        results = [_read(path) for path in self._folder(manifest).glob("*.json")]
        return [result for result in results if result]

    def record(self, manifest: Manifest, key: ResultKey, label: str, observation: Observation) -> None:
        setup_path = self._folder(manifest) / _SETUP_FILE
        if not setup_path.exists():
            write_json(setup_path, manifest.setup.as_json())
        result = LocalResult(format=1, label=label, key=key, column=manifest.column, observation=observation)
        write_text(self._path(manifest, key), result.model_dump_json(exclude_defaults=True))

    def _folder(self, manifest: Manifest) -> Path:
        return self.root / f"{manifest.column.version}-{manifest.setup.name}"

    def _path(self, manifest: Manifest, key: ResultKey) -> Path:
        return self._folder(manifest) / f"{digest(key.as_json())}.json"


def _read(path: Path) -> LocalResult | None:
    """None if it is missing or damaged. It is then measured again."""
    try:
        return LocalResult.model_validate_json(path.read_bytes())
    except (OSError, ValueError):
        return None

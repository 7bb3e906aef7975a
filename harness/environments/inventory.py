"""The list of an installed folder's files, by which damage to it is noticed without reading them."""

import json
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from harness.environments.cache import MARKER
from harness.environments.damage import DamagedFile, damage_by_records, is_code
from harness.environments.file_states import FileState, FolderState, checksum, read_state
from harness.environments.package_records import installed_records
from harness.util.files import write_text

log = logging.getLogger(__name__)

INVENTORY = "torch-repro-files.json"
# No script depends on them.
_BOOKKEEPING = (MARKER, INVENTORY, ".lock", ".gitignore", "CACHEDIR.TAG")


@dataclass(frozen=True)
class Inventory:
    """The files of an environment, a layer or a fetched Python, as they were installed."""

    folder: Path
    # Both are by path from the folder.
    files: Mapping[str, FileState]
    checksums: Mapping[str, str]

    @classmethod
    def load(cls, folder: Path) -> "Inventory | None":
        try:
            stored = json.loads((folder / INVENTORY).read_bytes())
            files = {path: FileState(*fields) for path, fields in stored["files"].items()}
            return cls(folder, files, stored["checksums"])
        except (OSError, ValueError, KeyError, TypeError):
            return None

    def save(self) -> None:
        write_text(self.folder / INVENTORY, json.dumps({"files": self.files, "checksums": self.checksums}))

    def changes(self) -> list[DamagedFile]:
        """For a folder that is in use. A file that was written to counts even if it has been put right since."""
        state = _state_of(self.folder)
        bytecode = [DamagedFile(self.folder, path, "has changed") for path in state.damaged_bytecode]
        return self.differences(state.files) + bytecode

    def differences(self, files: Mapping[str, FileState]) -> list[DamagedFile]:
        damage = []
        for path, installed in self.files.items():
            if files.get(path) != installed:
                damage.append(DamagedFile(self.folder, path, "has changed" if path in files else "is missing"))
        added = sorted(files.keys() - self.files.keys())
        return damage + [DamagedFile(self.folder, path, "was added") for path in added if is_code(path)]

    def is_only_redated(self, path: str, file: FileState | None) -> bool:
        """As every file is after a cache has been copied or restored."""
        installed = self.files.get(path)
        if file is None or installed is None or file._replace(modified=installed.modified) != installed:
            return False
        return checksum(self.folder / path) == self.checksums[path]


def take_inventory(folder: Path) -> Inventory:
    """Of a folder that has just been installed."""
    state = _state_of(folder)
    _remove_damaged_bytecode(folder, state)
    return _new_inventory(folder, state.files)


def find_damage(folder: Path, packages: Iterable[str] = ()) -> list[DamagedFile]:
    """A folder without an inventory is held against the records of `packages`, and gets one if it is sound."""
    state = _state_of(folder)
    _remove_damaged_bytecode(folder, state)
    if inventory := Inventory.load(folder):
        return _damage_by_inventory(inventory, state.files)
    log.info("%s has no inventory, so it is checked against its packages' records", folder.name)
    damage = damage_by_records(folder, state.files, packages)
    if not damage:
        _new_inventory(folder, state.files)
    return damage


def _damage_by_inventory(inventory: Inventory, files: Mapping[str, FileState]) -> list[DamagedFile]:
    differences = inventory.differences(files)
    damage = [file for file in differences if not inventory.is_only_redated(file.path, files.get(file.path))]
    if differences and not damage:
        replace(inventory, files={path: files[path] for path in inventory.files}).save()
    return damage


def _new_inventory(folder: Path, files: Mapping[str, FileState]) -> Inventory:
    """Reads only the files whose hash no package gives."""
    recorded = {}
    for record in installed_records(folder):
        recorded.update({file.path: file.sha256 for file in record.files})
    checksums = {path: recorded.get(path) or checksum(folder / path) for path in files}
    inventory = Inventory(folder, files, checksums)
    inventory.save()
    return inventory


def _state_of(folder: Path) -> FolderState:
    state = read_state(folder)
    # Another process may be saving one of these, under a hidden name.
    drafts = [path for path in state.files if path.startswith(".") and path.endswith(".tmp")]
    for path in (*_BOOKKEEPING, *drafts):
        state.files.pop(path, None)
    return state


def _remove_damaged_bytecode(folder: Path, state: FolderState) -> None:
    """Python writes it again."""
    for path in state.damaged_bytecode:
        log.info("removing %s, which Python did not write", folder / path)
        with suppress(OSError):
            (folder / path).unlink()

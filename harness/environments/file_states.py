"""What the files under a folder look like now, without reading them."""

import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from harness.util.files import digest, file_digest

BYTECODE_FOLDER = "__pycache__"
_OWNER_READS_AND_RUNS = stat.S_IRUSR | stat.S_IXUSR


class FileState(NamedTuple):
    """It stays the same when a hard link to the file is made or removed."""

    size: int
    # In nanoseconds since 1970.
    modified: int
    permissions: int


@dataclass(frozen=True)
class FolderState:
    # By path from the folder, with forward slashes. Bytecode is left out, as Python writes it at any time.
    files: dict[str, FileState] = field(default_factory=dict)
    # Python does not notice that bytecode was cut short, and fails to import the module.
    damaged_bytecode: dict[str, FileState] = field(default_factory=dict)


def read_state(folder: Path) -> FolderState:
    state = FolderState()
    prefixes = [""]
    while prefixes:
        prefix = prefixes.pop()
        for entry in _entries(f"{folder}/{prefix}"):
            path = prefix + entry.name
            if entry.name == BYTECODE_FOLDER:
                state.damaged_bytecode.update(_written_in_place(folder, path))
            elif entry.is_dir(follow_symlinks=False):
                prefixes.append(f"{path}/")
            elif file := _file_state(entry):
                state.files[path] = file
    return state


def checksum(path: Path) -> str:
    """A file's SHA-256 hash, or a digest of where a link points. Empty if it cannot be read."""
    try:
        return digest(os.readlink(path)) if path.is_symlink() else file_digest(path)
    except OSError:
        return ""


def _written_in_place(folder: Path, path: str) -> dict[str, FileState]:
    """Python writes bytecode under another name and then renames it, so its own is never newer than the folder."""
    bytecode_folder = f"{folder}/{path}"
    files = {entry.name: _file_state(entry) for entry in _entries(bytecode_folder) if entry.name.endswith(".pyc")}
    try:
        last_renamed = os.stat(bytecode_folder).st_mtime_ns
    except OSError:
        return {}
    return {f"{path}/{name}": file for name, file in files.items() if file and file.modified > last_renamed}


def _entries(folder: str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries


def _file_state(entry: os.DirEntry[str]) -> FileState | None:
    try:
        # Not entry.stat, which on Windows can be out of date for a hard link.
        status = os.lstat(entry.path)
    except OSError:
        return None
    return FileState(status.st_size, status.st_mtime_ns, status.st_mode & _OWNER_READS_AND_RUNS)

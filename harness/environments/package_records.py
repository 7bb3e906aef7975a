"""What packages say of their own files: a wheel's RECORD, and a conda package's list of paths."""

import base64
import csv
import json
import posixpath
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from packaging.utils import canonicalize_name


class RecordedFile(NamedTuple):
    # From the folder of the environment or the download, with forward slashes.
    path: str
    # None, and empty, where the record does not say.
    size: int | None
    sha256: str


@dataclass(frozen=True)
class PackageRecord:
    name: str
    # When the record was written, in nanoseconds since 1970. An installer does that after the package's other files.
    written: int
    files: list[RecordedFile]


def installed_records(folder: Path) -> list[PackageRecord]:
    """Of a conda prefix or a virtual environment. One that cannot be read is left out."""
    if (folder / "conda-meta").is_dir():
        return _readable(_installed_conda_record, folder, folder.glob("conda-meta/*.json"))
    if not (folder / "pyvenv.cfg").exists():
        return []
    on_unix = list(folder.glob("lib/python*/site-packages/*.dist-info/RECORD"))
    return _readable(_wheel_record, folder, on_unix or folder.glob("Lib/site-packages/*.dist-info/RECORD"))


def download_records(folder: Path) -> list[PackageRecord]:
    """Of one unpacked package. Empty if its record is missing or cannot be read."""
    wheel_records = _readable(_wheel_record, folder, folder.glob("*.dist-info/RECORD"))
    return wheel_records or _readable(_unpacked_conda_record, folder, folder.glob("info/paths.json"))


def _readable(read: Callable[[Path, Path], PackageRecord], folder: Path, files: Iterable[Path]) -> list[PackageRecord]:
    records = []
    for file in files:
        try:
            records.append(read(folder, file))
        except (OSError, ValueError, KeyError, csv.Error):
            continue
    return records


def _wheel_record(folder: Path, record: Path) -> PackageRecord:
    packages_folder = record.parents[1].relative_to(folder).as_posix()
    rows = csv.reader(record.read_text(encoding="utf-8").splitlines())
    files = []
    for path, hash_text, size in filter(None, rows):
        from_folder = posixpath.normpath(f"{packages_folder}/{path}")
        files.append(RecordedFile(from_folder, int(size) if size else None, _wheel_sha256(hash_text)))
    name = record.parent.stem.rpartition("-")[0]
    return PackageRecord(canonicalize_name(name), record.stat().st_mtime_ns, files)


def _wheel_sha256(text: str) -> str:
    algorithm, _, encoded = text.partition("=")
    if algorithm != "sha256":
        return ""
    return base64.urlsafe_b64decode(f"{encoded}==").hex()


def _installed_conda_record(_folder: Path, record: Path) -> PackageRecord:
    fields = json.loads(record.read_bytes())
    files = [_conda_file(entry) for entry in fields["paths_data"]["paths"]]
    return PackageRecord(canonicalize_name(fields["name"]), record.stat().st_mtime_ns, files)


def _unpacked_conda_record(folder: Path, record: Path) -> PackageRecord:
    files = [_conda_file(entry) for entry in json.loads(record.read_bytes())["paths"]]
    return PackageRecord(folder.name, record.stat().st_mtime_ns, files)


def _conda_file(entry: dict[str, Any]) -> RecordedFile:
    # For a link, the size and the hash are those of what it points to.
    if entry["path_type"] == "softlink":
        return RecordedFile(entry["_path"], None, "")
    sha256 = entry.get("sha256_in_prefix") or entry.get("sha256") or ""
    return RecordedFile(entry["_path"], entry.get("size_in_bytes"), sha256)

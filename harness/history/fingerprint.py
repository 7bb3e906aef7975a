"""Tells whether known.json was made from the catalogue and the results as they are now, without parsing either."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path

from harness.results.published import NEW_FOLDER

_COMMENT = re.compile(rb"(?m)(?:^ *|  )#.*")


def fingerprint(repros: Path, results: Path, leaving_out: Collection[str] = ()) -> str:
    """`leaving_out` names new repros."""
    files = _named_files(repros, "*/*/*.py") | _named_files(repros, "*/*/repro.yaml")
    files |= _named_files(results, f"{NEW_FOLDER}/*/*.json")
    files = {name: path for name, path in files.items() if path.parent.name not in leaving_out}
    files |= _named_files(results, "*.json")
    total = hashlib.sha256()
    for name in sorted(files):
        total.update(name.encode(errors="replace") + b"\0")
        total.update(_significant_content(files[name]))
    return total.hexdigest()[:16]


def _named_files(folder: Path, pattern: str) -> dict[str, Path]:
    return {path.relative_to(folder).as_posix(): path for path in folder.glob(pattern)}


def _significant_content(path: Path) -> bytes:
    content = path.read_bytes()
    if path.suffix == ".json":
        return content
    words = _COMMENT.sub(b"", content).split()
    return b" ".join(words)

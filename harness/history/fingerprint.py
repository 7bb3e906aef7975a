"""Tells whether known.json was made from the catalogue and the results as they are now."""

import hashlib
import re
from pathlib import Path

_COMMENT = re.compile(rb"(?m)(?:^ *|  )#.*")


def fingerprint(repros: Path, results: Path) -> str:
    files = [*repros.glob("*/*/*.py"), *repros.glob("*/*/repro.yaml"), *results.glob("*.json")]
    total = hashlib.sha256()
    for name, path in sorted((path.relative_to(repros.parent).as_posix().partition("/")[2], path) for path in files):
        content = path.read_bytes()
        if path.suffix != ".json":
            content = b" ".join(_COMMENT.sub(b"", content).split())
        total.update(name.encode(errors="replace") + b"\0" + content)
    return total.hexdigest()[:16]

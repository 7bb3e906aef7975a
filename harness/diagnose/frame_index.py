"""What stands on each line of each Python file of each torch release, in a few megabytes.

frames.zip has a member for each file, named by its squashed path. That lists the file's distinct versions, each with
its releases, its functions, and one byte for each line of code: a hash of how the line starts.
"""

import ast
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from packaging.version import Version

from harness.core.versions import parse_version
from harness.diagnose.passage import squash
from harness.util.errors import InputError
from harness.util.files import write_bytes

BUNDLED_INDEX = Path(__file__).with_name("frames.zip")
_RELEASES = "_releases"
_LEFT_OUT = "torch/testing/_internal/"
_NOT_CODE, _TOO_SHORT = 0, 1
# By how many squashed characters they cover. A line gets the longest that it can, so its end need not be known.
_HASHES = {24: range(129, 256), 12: range(45, 129), 5: range(2, 45)}


@dataclass
class FileVersion:
    """`functions` holds, outer ones first, each one's name, its distance from the one before, and its length."""

    releases: list[str]
    functions: list[tuple[str, int, int]]
    lines: str

    def function_at(self, line: int) -> str:
        found, first = "<module>", 0
        for name, distance, length in self.functions:
            first += distance
            found = name if first <= line <= first + length else found
        return found

    def has_code(self, line: int) -> bool:
        return 0 < line <= len(self.lines) and ord(self.lines[line - 1]) != _NOT_CODE

    def starts(self, line: int, squashed: str) -> bool | None:
        """Whether the text starts as that line does. None if there is too little of either to tell."""
        code = ord(self.lines[line - 1])
        length = next((length for length, codes in _HASHES.items() if code in codes), None)
        return None if length is None or len(squashed) < length else _hash(squashed[:length]) == code


class FrameIndex:
    def __init__(self, path: Path = BUNDLED_INDEX) -> None:
        self._path = path
        try:
            self._archive = zipfile.ZipFile(io.BytesIO(path.read_bytes())) if path.exists() else None
        except zipfile.BadZipFile:
            raise InputError(f"{path}: not an index of frames. Restore it from git, or name another file.") from None
        self._names = set(self._archive.namelist()) if self._archive else set()
        self.versions = lru_cache(256)(self._versions)

    @property
    def releases(self) -> list[str]:
        return self._read(_RELEASES).split()

    def add(self, folders: Mapping[str, Path]) -> None:
        """Each folder holds the torch package of a release. What was known of those releases is replaced."""
        paths: dict[str, list[tuple[str, Path]]] = {name: [] for name in self._names - {_RELEASES}}
        for release, folder in folders.items():
            for path in sorted((folder / "torch").rglob("*.py")):
                if not (name := path.relative_to(folder).as_posix()).startswith(_LEFT_OUT):
                    paths.setdefault(squash(name.removesuffix(".py")), []).append((release, path))
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as archive:
            _write(archive, _RELEASES, " ".join(sorted({*self.releases, *folders}, key=Version)))
            for name, files in sorted(paths.items()):
                versions = _merged(self._versions(name), files, set(folders))
                _write(archive, name, json.dumps([[*vars(each).values()] for each in versions], separators=(",", ":")))
        write_bytes(self._path, buffer.getvalue())

    def _versions(self, name: str) -> list[FileVersion]:
        return [FileVersion(*each) for each in json.loads(self._read(name) or "[]")]

    def _read(self, name: str) -> str:
        return self._archive.read(name).decode() if self._archive and name in self._names else ""


def release_in(folder: Path) -> str:
    with suppress(OSError, ValueError):
        if found := re.search(r"(?m)^__version__ = ['\"](.+?)['\"]", (folder / "torch/version.py").read_text("utf-8")):
            return str(parse_version(found[1]))
    raise InputError(
        f"{folder}: has no torch/version.py with a version. Give a folder into which a wheel was unpacked."
    )


def _write(archive: zipfile.ZipFile, name: str, text: str) -> None:
    # A bare ZipInfo has a fixed date, so the same releases give the same bytes.
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_LZMA)


def _merged(known: list[FileVersion], files: list[tuple[str, Path]], replaced: set[str]) -> list[FileVersion]:
    versions = {json.dumps([each.functions, each.lines]): each for each in known}
    for each in known:
        each.releases = [release for release in each.releases if release not in replaced]
    by_content: dict[bytes, list[str]] = {}
    for release, path in files:
        by_content.setdefault(path.read_bytes(), []).append(release)
    for content, releases in by_content.items():
        new = _outline(content.decode("utf-8", "replace"))
        same = versions.setdefault(json.dumps([new.functions, new.lines]), new)
        same.releases = sorted({*same.releases, *releases}, key=Version)
    return sorted((each for each in versions.values() if each.releases), key=lambda each: Version(each.releases[0]))


def _outline(source: str) -> FileVersion:
    codes = [_NOT_CODE if line.lstrip()[:1] in ("", "#") else _hash(squash(line)) for line in source.split("\n")]
    functions, last = [], 0
    for node in _statements(_parse(source)):
        end = node.end_lineno or node.lineno
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            # The def line itself, like a decorator, runs in the scope around it.
            first = node.body[0].lineno
            functions.append((node.name, first - last, end - first))
            last = first
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            codes[node.lineno - 1 : end] = [_NOT_CODE] * (end - node.lineno + 1)
    return FileVersion([], functions, bytes(codes).decode("latin-1"))


def _parse(source: str) -> ast.Module:
    try:
        return ast.parse(source)
    except SyntaxError:
        # A few files are for a later Python than this one.
        return ast.Module([], [])


def _statements(node: ast.AST) -> Iterator[ast.stmt]:
    for field in ("body", "handlers", "orelse", "finalbody", "cases"):
        for child in getattr(node, field, ()):
            if isinstance(child, ast.stmt):
                yield child
            yield from _statements(child)


def _hash(squashed: str) -> int:
    for length, codes in _HASHES.items():
        if len(squashed) >= length:
            return codes[zlib.crc32(squashed[:length].encode()) % len(codes)]
    return _TOO_SHORT

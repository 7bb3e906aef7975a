"""A user's own script, and the files beside it that belong to it."""

import ast
import re
import sys
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from harness.catalog import syntax
from harness.catalog.script import Script
from harness.core.torch_facts import TORCH_PACKAGES
from harness.util.files import digest, walk

_MAX_COPIED_BYTES = 50_000_000
_MAX_COPIED_FILES = 2_000
_RELATIVE_NAME = re.compile(r"(\./)?\w[\w ./-]{0,120}")
# A fork has these imported already, so it would miss a local module of the same name.
_PRELOADED_MODULES = frozenset([*sys.stdlib_module_names, *TORCH_PACKAGES, "numpy"])


class _NeededFiles(NamedTuple):
    companions: tuple[Path, ...]
    bulky: tuple[Path, ...]


class PlainScript(Script):
    """It runs where it is. Its files are the modules that it imports from its folder, and the files that it names."""

    @property
    def companions(self) -> tuple[Path, ...]:
        return self._needed_files.companions

    @property
    def bulky(self) -> tuple[Path, ...]:
        return self._needed_files.bulky

    @cached_property
    def has_local_modules(self) -> bool:
        if super().has_local_modules:
            return True
        return any(path.stem in _PRELOADED_MODULES and _is_module(path) for path in self.folder.iterdir())

    @cached_property
    def exact_digest(self) -> str:
        """With its path, which the script can see."""
        return digest([self.source, self._file_digests, self.path])

    @cached_property
    def _needed_files(self) -> _NeededFiles:
        found = {self.path}
        bulky: set[Path] = set()
        unread = [self.tree]
        while unread:
            for path in _mentioned_paths(unread.pop(), self.folder):
                files = _files_if_small(path)
                if files is None:
                    top_folder = path.relative_to(self.folder).parts[0]
                    bulky.add(self.folder / top_folder)
                    continue
                new_files = set(files) - found
                found |= new_files
                unread += [syntax.parse(file.read_bytes()) for file in new_files if file.suffix == ".py"]
        companions = [file for file in found - {self.path} if bulky.isdisjoint(file.parents)]
        return _NeededFiles(tuple(sorted(companions)), tuple(sorted(bulky)))


def _is_module(path: Path) -> bool:
    return path.suffix == ".py" or (path / "__init__.py").exists()


def _mentioned_paths(tree: ast.Module, folder: Path) -> Iterator[Path]:
    for node in ast.walk(tree):
        for name in _mentioned_names(node):
            # Beside a checkout of PyTorch, `torch` is the build under test and no file of the script's.
            if name != "torch" and (folder / name).exists():
                yield folder / name


def _mentioned_names(node: ast.AST) -> Iterator[str]:
    for imported in syntax.imported_by(node):
        module = imported.partition(".")[0]
        yield module
        yield f"{module}.py"
    if isinstance(node, ast.Constant) and isinstance(node.value, str) and _is_relative_name(node.value):
        yield node.value


def _is_relative_name(text: str) -> bool:
    return ".." not in text and _RELATIVE_NAME.fullmatch(text) is not None


def _files_if_small(path: Path) -> list[Path] | None:
    """The file itself, or those under the folder. None if that is too much to copy."""
    candidates = walk(path) if path.is_dir() else [path]
    files = []
    total_bytes = 0
    for file in filter(Path.is_file, candidates):
        files.append(file)
        total_bytes += file.stat().st_size
        if total_bytes > _MAX_COPIED_BYTES or len(files) > _MAX_COPIED_FILES:
            return None
    return files

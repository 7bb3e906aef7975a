"""The files that a script's source names. A run does not go by them, as a script can compute any name.

They are for where no run can tell: what to copy into a new repro, or to send to a worker from a large folder.
"""

import ast
import glob
import os
from collections.abc import Iterable
from pathlib import Path

from harness.catalog import syntax
from harness.catalog.script import Script
from harness.util.errors import InputError
from harness.util.files import walk
from harness.util.parsing import parse

_MAX_BYTES = 50_000_000
_MAX_FILES = 2_000


def named_files(script: Script) -> list[Path]:
    """Those under its folder, with what its modules name in turn. Raises if that is too much to copy."""
    found = {script.path}
    unread = [script.tree]
    while unread:
        for path in _named_paths(unread.pop(), script.folder):
            files = files_if_small(path)
            if files is None:
                raise InputError(f"{script.path} names {path}, which is too large to copy. Use less data.")
            new_files = set(files) - found
            found |= new_files
            unread += [parse(file.read_bytes()) for file in new_files if file.suffix == ".py"]
    return sorted(found - {script.path})


def files_if_small(path: Path) -> list[Path] | None:
    """The file itself, or those under the folder. None if that is too much to copy."""
    candidates = walk(path) if path.is_dir() else [path]
    files = []
    total_bytes = 0
    for file in filter(Path.is_file, candidates):
        files.append(file)
        total_bytes += file.stat().st_size
        if total_bytes > _MAX_BYTES or len(files) > _MAX_FILES:
            return None
    return files


def paths_matching(names: Iterable[str], folder: Path) -> set[Path]:
    """What exists under those names, each taken as it is and as a glob."""
    paths = set()
    for name in names:
        if os.path.exists(folder / name):
            paths.add(folder / name)
        elif "*" in name and any(character.isalnum() for character in name):
            paths.update(folder / match for match in glob.glob(name, root_dir=folder))
    return paths


def _named_paths(tree: ast.Module, folder: Path) -> list[Path]:
    names = syntax.possible_paths(tree) | _module_files(tree)
    return sorted(paths_matching(filter(_stays_inside, names), folder))


def _module_files(tree: ast.Module) -> set[str]:
    modules: set[str] = set()
    for node in ast.walk(tree):
        modules.update(name.partition(".")[0] for name in syntax.imported_by(node))
    return modules | {f"{module}.py" for module in modules}


def _stays_inside(name: str) -> bool:
    path = Path(name)
    # Beside a checkout of PyTorch, `torch` is the build under test and no file of the script's.
    return bool(path.parts) and not path.anchor and ".." not in path.parts and name != "torch"

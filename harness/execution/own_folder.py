"""Notices that a script which failed in the user's working folder is meant to be run from its own."""

import os
from pathlib import Path

from harness.catalog import syntax
from harness.catalog.named_files import paths_matching
from harness.catalog.plain_script import PlainScript
from harness.execution.file_use import FileUse


def may_need_own_folder(script: PlainScript, use: FileUse, sandboxed: bool) -> bool:
    """`use` is that of the run that failed."""
    if script.folder.resolve() == script.working_folder.resolve():
        return False
    if any(_is_only_beside(script, name, sandboxed) for name in use.relative_reads):
        return True
    if not sandboxed and _found_a_file(script, use, script.working_folder):
        return False
    return use.listed_by_relative_path or bool(_named_in(script, script.folder))


def found_its_files(script: PlainScript, use: FileUse) -> bool:
    """Whether a run from the script's own folder had more to work with, so that its failure is the one that counts."""
    return _found_a_file(script, use, script.folder) or bool(_named_in(script, script.folder))


def _is_only_beside(script: PlainScript, name: str, sandboxed: bool) -> bool:
    # A sandbox does not show what the working folder holds.
    was_there = not sandboxed and os.path.exists(script.working_folder / name)
    return not was_there and os.path.exists(script.folder / name)


def _found_a_file(script: PlainScript, use: FileUse, folder: Path) -> bool:
    read = [folder / name for name in use.relative_reads]
    return any(os.path.isfile(path) for path in [*read, *_named_in(script, folder)])


def _named_in(script: PlainScript, folder: Path) -> set[Path]:
    """C++ code opens files unseen by Python, so the strings of the source count too."""
    names = [name for name in syntax.possible_paths(script.tree) if not os.path.isabs(name) and name.strip("./")]
    return paths_matching(names, folder) - {script.path}

"""Which repros a branch has touched."""

import logging
import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.util.errors import InputError
from harness.util.text import command_line, one_line

log = logging.getLogger(__name__)


def changed_since(commit: str, subjects: Sequence[Subject], root: Path) -> list[Subject]:
    """The repros with a file that differs from where this branch left the commit, be it committed or not."""
    diff = ["diff", "-z", "--name-only", "--relative", "--merge-base", "--end-of-options", commit, "--"]
    untracked = ["ls-files", "-z", "--others", "--exclude-standard"]
    folders: set[Path] = set()
    for arguments in (diff, untracked):
        for name in _file_names_from_git(arguments, root, commit):
            folders.update((root / name).parents)
    return [subject for subject in subjects if isinstance(subject, Repro) and subject.folder in folders]


def _file_names_from_git(arguments: list[str], root: Path, commit: str) -> list[str]:
    command = ["git", "-C", str(root), *arguments]
    log.info("Running %s", command_line(command))
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
    if finished.returncode:
        reason = one_line(finished.stderr.partition("\n")[0], 200)
        raise InputError(f"--changed {commit}: git says '{reason}'. Name a commit of the repository that holds {root}.")
    return finished.stdout.split("\0")[:-1]

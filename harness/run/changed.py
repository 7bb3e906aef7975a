"""Which repros a branch has touched."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.util.errors import InputError
from harness.util.text import one_line


def changed_since(commit: str, repros: Sequence[Subject], root: Path) -> list[Subject]:
    """Those with a file that differs from where this branch left the commit, be it committed or not."""
    edited = _git(
        commit, root, "diff", "-z", "--name-only", "--relative", "--merge-base", "--end-of-options", commit, "--"
    )
    new = _git(commit, root, "ls-files", "-z", "--others", "--exclude-standard")
    folders = {folder for name in edited + new for folder in (root / name).parents}
    return [repro for repro in repros if isinstance(repro, Repro) and repro.folder in folders]


def _git(commit: str, root: Path, *arguments: str) -> list[str]:
    done = subprocess.run(["git", "-C", str(root), *arguments], capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        reason = one_line(done.stderr.partition("\n")[0], 200)
        raise InputError(f"--changed {commit}: git says '{reason}'. Name a commit of the repository that holds {root}.")
    return done.stdout.split("\0")[:-1]

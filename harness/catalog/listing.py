"""The `list` command."""

from collections.abc import Sequence

from harness.catalog.matrix import load_matrix
from harness.catalog.selection import select
from harness.catalog.subject import Subject
from harness.catalog.workspace import Workspace


def list_subjects(workspace: Workspace, names: Sequence[str]) -> list[Subject]:
    """Reads the matrix too, so that one quick command shows a fault in any file that `run` would refuse."""
    load_matrix(workspace.matrix)
    return select(names, workspace.repros)

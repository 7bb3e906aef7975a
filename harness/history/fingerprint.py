"""Tells whether known.json was made from the workspace as it is now, without parsing any of it."""

from collections.abc import Collection
from pathlib import Path

from harness.catalog.workspace import Workspace
from harness.results.published import Published
from harness.util.files import digest, file_digest, walk


def fingerprint(workspace: Workspace, leaving_out: Collection[str] = ()) -> str:
    """Changes with any byte of the catalogue, the matrix or the results. `leaving_out` names new repros."""
    repro_files = _digests(list(walk(workspace.repros, follow_links=True)), workspace.repros, leaving_out)
    results_files = _digests(Published(workspace.results).files(), workspace.results, leaving_out)
    matrix = file_digest(workspace.matrix) if workspace.matrix.is_file() else None
    return digest([repro_files, results_files, matrix])


def _digests(files: list[Path], root: Path, leaving_out: Collection[str]) -> dict[str, str]:
    digests = {}
    for file in files:
        path = file.relative_to(root)
        # The first part is an area, or the folder of new results.
        is_left_out = any(folder in leaving_out for folder in path.parts[1:-1])
        if not is_left_out and file.is_file():
            digests[path.as_posix()] = file_digest(file)
    return digests

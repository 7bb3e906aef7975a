from typing import Annotated

from typer import Argument

from harness.catalog.listing import list_subjects
from harness.catalog.workspace import Workspace
from harness.cli import options
from harness.report.documents import repro_json
from harness.util.text import one_line

_FIELDS = ("id", "area", "nature", "title")


def command(
    names: Annotated[list[str] | None, Argument(metavar="[REPRO]...", help="Ids or globs. Default: all.")] = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """List the catalogue's repros.

    Example: torch-repro list 'compile/*'
    """
    subjects = list_subjects(Workspace.find(repros, matrix), names or [])
    documents = [repro_json(subject) for subject in subjects]
    if as_json:
        options.print_json({"repros": documents})
        return
    rows = []
    for document in documents:
        rows.append([one_line(document[field] or "") for field in _FIELDS])
    _print_aligned(rows)


def _print_aligned(rows: list[list[str]]) -> None:
    columns = zip(*rows, strict=True)
    widths = [max(map(len, column)) for column in columns]
    for row in rows:
        padded = [text.ljust(width) for text, width in zip(row, widths, strict=True)]
        print("  ".join(padded).rstrip())

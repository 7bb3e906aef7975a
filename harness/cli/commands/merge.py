from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Exit

from harness.catalog.workspace import Workspace
from harness.cli import options
from harness.core.signature import describe
from harness.report.documents import cell_json
from harness.util.errors import InputError
from harness.util.text import count, one_line
from harness.workflows.merge import MergeResult, merge


def command(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Results files, or folders that hold them.")],
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Join results from other machines with results/, in any order, and write the report.

    Exits 1 if a result was refused, disagrees or is a surprise, and 2 if a file is damaged. The rest is merged anyway.

    Example: torch-repro merge from-laptop/ from-ci/
    """
    result = merge(Workspace.find(repros, matrix), paths)
    if as_json:
        options.print_json(_document(result))
    else:
        _print_result(result)
    if result.damaged:
        raise InputError("\n".join(result.damaged))
    raise Exit(result.exit_code)


def _document(result: MergeResult) -> dict[str, Any]:
    refused = []
    for refusal in result.refusals:
        refused.append({"file": str(refusal.file), "repro": refusal.repro_id, "reason": refusal.reason})
    return {
        "columns": [column.name for column in result.columns],
        "refused": refused,
        "damaged": result.damaged,
        "disagreements": [cell_json(cell) for cell in result.disagreements],
        "surprises": [cell_json(cell) for cell in result.surprises],
    }


def _print_result(result: MergeResult) -> None:
    for refusal in result.refusals:
        print(one_line(f"refused: {refusal.repro_id} in {refusal.file}: {refusal.reason}"))
    for cell in result.disagreements:
        outcomes = " | ".join(describe(outcome) for outcome in cell.outcomes)
        print(one_line(f"disagree, all kept: {cell.subject.id} on {cell.column.env}: {outcomes}"))
    for cell in result.surprises:
        print(one_line(f"{cell.sort_of_surprise}: {cell.subject.id} on {cell.column.env}: {describe(cell.outcome)}"))
    print(f"Merged {count(len(result.columns), 'column')}.")

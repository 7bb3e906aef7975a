"""`new`, `learn` and `check`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit

from harness.cli import options
from harness.util.text import count, plain

if TYPE_CHECKING:
    pass

Names = Annotated[list[str] | None, Argument(metavar="[REPRO]...", help="Ids or globs. Default: all.")]


def command(
    names: Names = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Check that repros are complete, specific and measured. Runs nothing, and exits 1 on a problem.

    Example: torch-repro check
    """
    from harness.authoring.check import problems
    from harness.catalog.matrix import load_matrix
    from harness.catalog.selection import select
    from harness.catalog.workspace import Workspace
    from harness.results.published import Published

    workspace = Workspace.find(repros, matrix)
    load_matrix(workspace.matrix)
    chosen, results = workspace.catalogued(select(names or [], workspace.repros)), Published(workspace.results).load()
    found = [{"repro": repro.id, "problem": problem} for repro in chosen for problem in problems(repro, results)]
    if as_json:
        options.print_json({"problems": found})
    else:
        summary = f"{count(len(found), 'problem')} in {count(len(chosen), 'repro')}."
        print(*(plain(each["problem"]) for each in found), summary, sep="\n")
    raise Exit(int(bool(found)))

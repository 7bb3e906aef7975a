from typing import Annotated

from typer import Argument, Exit

from harness.authoring.check import check_repros
from harness.catalog.workspace import Workspace
from harness.cli import options
from harness.util.text import count, plain


def command(
    names: Annotated[list[str] | None, Argument(metavar="[REPRO]...", help="Ids or globs. Default: all.")] = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Check that repros are complete, specific and measured. Runs nothing, and exits 1 on a problem.

    Example: torch-repro check
    """
    result = check_repros(Workspace.find(repros, matrix), names or [])
    if as_json:
        problems = [{"repro": problem.repro.id, "problem": str(problem)} for problem in result.problems]
        options.print_json({"problems": problems})
    else:
        for problem in result.problems:
            print(plain(str(problem)))
        print(f"{count(len(result.problems), 'problem')} in {count(len(result.repros), 'repro')}.")
    raise Exit(result.exit_code)

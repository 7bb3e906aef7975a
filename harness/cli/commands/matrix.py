from typing import Annotated

from typer import Argument

from harness.catalog.workspace import Workspace
from harness.cli import options


def command(
    tier: Annotated[str, Argument(help="A tier of the matrix.")] = "default",
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """List a tier's environments, such as for the jobs of a CI service.

    Example: torch-repro matrix full --json
    """
    environments = Workspace.find(matrix=matrix).environments([], tier)
    ids = [str(env) for env in environments]
    if as_json:
        options.print_json({"environments": ids})
    else:
        print("\n".join(ids))

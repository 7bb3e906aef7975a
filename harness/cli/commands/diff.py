from typing import Annotated

from typer import Argument, Option

from harness.catalog.workspace import Workspace
from harness.cli import options
from harness.cli.diff_output import print_upgrade, upgrade_json
from harness.history.upgrade import diff_releases


def command(
    old: Annotated[str, Argument(metavar="FROM", help="The torch version that you have.")],
    new: Annotated[str, Argument(metavar="TO", help="The one that you would move to.")],
    build: Annotated[
        str | None, Option("--build", metavar="BUILD", help="cpu, cuda or cuNNN. Default: one measured for both.")
    ] = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Show what breaks, gets fixed or changes on an upgrade, from the published results. Installs nothing.

    Example: torch-repro diff 2.3.1 2.9.1
    """
    upgrade = diff_releases(Workspace.find(repros, matrix), old, new, build)
    if as_json:
        options.print_json(upgrade_json(upgrade))
    else:
        print_upgrade(upgrade)

from typing import Annotated

from typer import Argument, Option

from harness.cli import options
from harness.util.errors import InputError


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
    from harness.catalog.workspace import Workspace
    from harness.cli.console import answer_console
    from harness.core.versions import parse_build, parse_version
    from harness.history.table import Table
    from harness.history.upgrade import upgrade

    try:
        versions, build = (parse_version(old), parse_version(new)), build and parse_build(build)
    except ValueError as error:
        raise InputError(str(error)) from None
    found = upgrade(Table.load(Workspace.find(repros, matrix)), *versions, build)
    if as_json:
        options.print_json(found.as_json())
        return
    console = answer_console()
    for line, style in found.lines(max(console.width, 60)):
        console.print(line, style=style, soft_wrap=True)

from typing import Annotated

from typer import Option

from harness.cli import options
from harness.util.errors import UnreachableError


def command(
    build: Annotated[
        list[str] | None, Option(metavar="cpu|cuda|cuNNN", help="Repeatable. Default: those in the matrix.")
    ] = None,
    gpu: Annotated[bool, Option("--gpu", help="List the CUDA builds that no GPU has run.")] = False,
    nightly: Annotated[bool, Option("--nightly", help="Add the newest nightly.")] = False,
    source: options.SourceName = None,
    index: options.Index = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """List the releases on the indexes that have no column in the table. Installs nothing.

    Example: torch-repro missing --build cuda
    """
    from harness.catalog.matrix import load_matrix
    from harness.catalog.workspace import Workspace
    from harness.cli.console import TerminalProgress
    from harness.core.bounds import parse_build_option
    from harness.measure.options import MeasureOptions
    from harness.results.published import Published
    from harness.run.missing import missing_releases, newest_nightly

    workspace = Workspace.find(repros, matrix)
    listed, context = (
        load_matrix(workspace.matrix),
        MeasureOptions(source=source, index=index).create_context(TerminalProgress()),
    )
    builds = list(map(parse_build_option, build or ())) or sorted({env.build for env in listed.environments()})
    builds = [each for each in builds if not (gpu and each == "cpu")]
    columns = [each.column for each in Published(workspace.results).load()]
    envs = missing_releases(context.provider.sources, builds, columns, gpu)
    unlisted = sorted({env.version for env in envs} - set(listed.versions))
    try:
        envs += filter(None, [newest_nightly(context.provider.sources, each) for each in builds[:nightly]])
    except UnreachableError as error:
        context.progress.note(str(error))
    if unlisted:
        context.progress.note(f"Not under releases in {workspace.matrix} yet: {', '.join(map(str, unlisted))}.")
    if as_json:
        options.print_json({"environments": list(map(str, envs)), "not_in_matrix": list(map(str, unlisted))})
    else:
        print("\n".join(map(str, envs)) or "The table has every release.")

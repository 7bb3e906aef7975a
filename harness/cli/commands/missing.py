from typing import Annotated

from typer import Option

from harness.cli import options
from harness.cli.console import TerminalProgress
from harness.measure.options import MeasureOptions
from harness.run.missing import find_missing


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
    measure_options = MeasureOptions(repros=repros, matrix=matrix, source=source, index=index)
    missing = find_missing(measure_options, build or [], gpu, nightly, TerminalProgress())
    ids = [str(env) for env in missing.environments]
    if as_json:
        not_in_matrix = [str(version) for version in missing.not_in_matrix]
        options.print_json({"environments": ids, "not_in_matrix": not_in_matrix})
    else:
        print("\n".join(ids) or "The table has every release.")

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from harness.cli import options


def command(
    releases: Annotated[
        list[str] | None,
        Argument(metavar="[RELEASE|DIR]...", help="A release, which is installed, or a folder with an unpacked wheel."),
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="The index to change. Default: the one in use.")] = None,
    source: options.SourceName = None,
    index: options.Index = None,
    cache_size: options.CacheSize = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Add releases to the index by which `diagnose` dates a traceback, and list those in it.

    Example: torch-repro frames 2.16.0
    """
    from harness.catalog.workspace import parse_env
    from harness.cli.console import TerminalProgress
    from harness.diagnose.frame_index import BUNDLED_INDEX, FrameIndex, release_in
    from harness.measure.options import MeasureOptions

    path = out or BUNDLED_INDEX
    for name in releases or ():
        if not Path(name).is_dir():
            parse_env(f"{name}-cuda")
    if folders := [Path(name) for name in releases or () if Path(name).is_dir()]:
        FrameIndex(path).add({release_in(folder): folder for folder in folders})
    for env in (parse_env(f"{name}-cuda") for name in releases or () if not Path(name).is_dir()):
        context = MeasureOptions(source=source, index=index, cache_size=cache_size).create_context(TerminalProgress())
        with context.provider.open(env) as environment:
            FrameIndex(path).add({str(env.version): environment.packages_folder})
    indexed = FrameIndex(path).releases
    if as_json:
        options.print_json({"index": str(path), "releases": indexed})
    else:
        print(f"{path} covers: {' '.join(indexed) or 'nothing yet'}")

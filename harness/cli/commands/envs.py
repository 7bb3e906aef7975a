from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli import options
from harness.cli.console import TerminalProgress
from harness.cli.envs_output import listing_json, print_listing
from harness.environments.command import list_cache, prune_cache
from harness.measure.options import MeasureOptions
from harness.util.text import count, size
from harness.workflows.envs import provide_interpreter

command = typer.Typer(rich_markup_mode=None)


@command.callback(invoke_without_command=True)
def envs(context: typer.Context, as_json: options.Json = False, verbose: options.Verbose = False) -> None:
    """List, size and prune the cached environments, or print one's interpreter.

    Example: torch-repro envs
    """
    if context.invoked_subcommand is None:
        list_envs(as_json)


@command.command("list")
def list_envs(as_json: options.Json = False, verbose: options.Verbose = False) -> None:
    """List the cached environments, the least recently used first.

    Example: torch-repro envs list --json
    """
    listing = list_cache()
    if as_json:
        options.print_json(listing_json(listing))
    else:
        print_listing(listing)


@command.command()
def prune(
    ids: Annotated[list[str] | None, Argument(metavar="[ID]...", help="Environments to remove; globs work.")] = None,
    everything: Annotated[bool, Option("--all", help="Remove every environment that is not in use.")] = False,
    cache_size: options.CacheSize = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Remove the named environments, unused downloads, and whatever is over the cap. Results are kept.

    Example: torch-repro envs prune --cache-size 10GB
    """
    result = prune_cache(ids or [], everything=everything, cache_size=cache_size, progress=TerminalProgress())
    if as_json:
        options.print_json({"removed": result.removed, "bytes": result.freed_bytes})
    else:
        print(f"Removed {count(len(result.removed), 'environment')} and freed {size(result.freed_bytes)}.")


@command.command()
def python(
    env: Annotated[str, Argument(metavar="ID", help="An environment, like 2.3.1-cpu.")],
    source: options.SourceName = None,
    index: options.Index = None,
    cache_size: options.CacheSize = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Print an environment's interpreter, installing it first if need be.

    Example: "$(torch-repro envs python 2.3.1-cpu)" script.py
    """
    measure_options = MeasureOptions(source=source, index=index, cache_size=cache_size)
    interpreter = provide_interpreter(env, measure_options, TerminalProgress())
    if as_json:
        options.print_json({"env": interpreter.env, "interpreter": str(interpreter.path)})
    else:
        print(interpreter.path)

from datetime import datetime
from typing import Annotated

import typer
from typer import Argument, Option

from harness.cli import options
from harness.util.errors import InputError
from harness.util.text import count, size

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
    from harness.environments.cache import Cache, interpreter
    from harness.environments.disk import usage

    cache = Cache.configured()
    listed = [
        {
            "env": each.manifest.column.env,
            "source": each.manifest.column.source,
            "python": each.manifest.column.python,
            "interpreter": str(interpreter(each.folder)),
            "bytes": (byte_count := usage(each.folder)),
            "size": size(byte_count),
            "last_used": datetime.fromtimestamp(each.last_used).isoformat(" ", "minutes"),
            "in_use": cache.in_use(each.folder.name),
        }
        for each in cache.installed()
    ]
    used = usage(cache.root)
    if as_json:
        options.print_json({"cache": str(cache.root), "bytes": used, "cap": cache.cap, "environments": listed})
        return
    for row in listed:
        print("{env:22} {source:12} py{python:5} {size:>8}  {last_used}".format(**row), "in use" * bool(row["in_use"]))
    print(f"{count(len(listed), 'environment')} in {cache.root}: {size(used)} of {size(cache.cap)}, shared files once.")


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
    from fnmatch import fnmatchcase

    from harness.cli.console import TerminalProgress
    from harness.environments import disk
    from harness.environments.cache import Cache

    cache, progress = Cache.configured(cache_size), TerminalProgress()
    with cache.changing(progress):
        before, used = (
            {each.folder.name: each.manifest.column.env for each in cache.installed()},
            disk.usage(cache.root),
        )
        for pattern in ["*"] if everything else ids or []:
            names = [name for name, env in before.items() if fnmatchcase(env, pattern.lower())]
            if not names and not everything:
                raise InputError(f"No cached environment is called '{pattern}'. See: torch-repro envs")
            for name in (each for each in names if not disk.evict(cache, each)):
                progress.note(f"{before[name]} is in use, so it stays.")
        disk.trim(cache, progress)
        disk.remove_unused_downloads(cache)
        removed = [env for name, env in before.items() if not cache.environment(name).exists()]
        freed = max(0, used - disk.usage(cache.root))
    if as_json:
        options.print_json({"removed": removed, "bytes": freed})
    else:
        print(f"Removed {count(len(removed), 'environment')} and freed {size(freed)}.")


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
    from harness.catalog.workspace import parse_env
    from harness.cli.console import TerminalProgress
    from harness.measure.options import MeasureOptions

    context = MeasureOptions(source=source, index=index, cache_size=cache_size).create_context(TerminalProgress())
    with context.provider.open(parse_env(env)) as environment:
        if as_json:
            options.print_json({"env": environment.manifest.column.env, "interpreter": str(environment.python)})
        else:
            print(environment.python)

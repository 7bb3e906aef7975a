import sys
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from typing import Annotated

from typer import Argument, Exit, Option

from harness.cli import options
from harness.util.errors import InputError


def command(
    names: Annotated[
        list[str] | None, Argument(metavar="[REPRO]...", help="Ids, globs or paths of scripts. Default: all.")
    ] = None,
    env: options.Env = None,
    tier: options.Tier = None,
    python: Annotated[
        list[str] | None, Option(metavar="PATH", help="An interpreter that has torch. Installs nothing. Repeatable.")
    ] = None,
    publish: Annotated[bool, Option("--publish", help="Update results/ and docs/compatibility.md.")] = False,
    quick: Annotated[bool, Option("--quick", help="Leave out the repros that are marked slow.")] = False,
    changed: Annotated[
        str | None, Option(metavar="COMMIT", help="Run only the repros that differ from this commit in git.")
    ] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Run on the workers of this Dask scheduler.")
    ] = None,
    gpu: Annotated[bool, Option("--gpu", help="With --scheduler: CUDA builds wait for a worker with a GPU.")] = False,
    rerun: options.Rerun = False,
    fresh: Annotated[bool, Option("--fresh", help="Start a new interpreter for each script; never fork.")] = False,
    repeat: options.Repeat = 1,
    jobs: Annotated[
        int | None,
        Option("--jobs", "-j", metavar="N", min=1, max=256, help="Scripts at once. Default: cores, up to 8."),
    ] = None,
    timeout: options.Timeout = None,
    memory: options.Memory = None,
    setenv: options.Setenv = None,
    with_: options.With = None,
    sandbox: options.Sandbox = False,
    source: options.SourceName = None,
    index: options.Index = None,
    cache_size: options.CacheSize = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Run repros on torch builds, and print the table.

    Exits 0 if all is as expected, 1 on a surprise, 2 on bad input, and 3 if some of the work could not be done.

    Example: torch-repro run cuda-on-cpu-build --env 2.9.1-cpu
    """
    from harness.catalog.selection import select
    from harness.catalog.workspace import Workspace
    from harness.cli.console import TerminalProgress
    from harness.cli.run_output import print_visits, visits_json
    from harness.core.builds import Target, UserPython
    from harness.measure.options import MeasureOptions
    from harness.report.output import PAGE, Report
    from harness.results.published import Published
    from harness.run.changed import changed_since
    from harness.run.cluster import Cluster
    from harness.run.publish import Publisher
    from harness.run.sweep import exit_code, measure_again, sweep
    from harness.run.worker_task import Order

    workspace = Workspace.find(repros, matrix)
    chosen = select(names or [], workspace.repros)
    if not chosen:
        raise InputError(f"{workspace.repros}: holds no repros. Add <area>/<id>/repro.py with its repro.yaml.")
    if quick and not (chosen := [repro for repro in chosen if not repro.needs.slow]):
        raise InputError("All of those repros are marked slow. Leave out --quick.")
    if changed and not (chosen := changed_since(changed, chosen, workspace.repros)):
        print(f"No repro differs from {changed}, so there is nothing to run.", file=sys.stderr)
        if as_json:
            options.print_json(visits_json([]))
        return
    if gpu and not scheduler:
        raise InputError("--gpu goes with --scheduler. On this machine, a CUDA build uses the GPU if there is one.")
    targets: list[Target] = [
        *map(UserPython, dict.fromkeys(python or ())),
        *workspace.environments(env or [], tier, or_default=not python),
    ]
    shared = MeasureOptions(
        repros, matrix, source, index, cache_size, timeout, memory, setenv or (), with_ or (), sandbox, repeat, rerun
    )
    context = shared.create_context(TerminalProgress())
    context = context.with_settings(fresh=fresh, jobs=jobs or context.settings.jobs)
    if publish:
        workspace.catalogued(chosen)
        workspace.check_writable()
        if setenv or with_:
            raise InputError("--publish records repros as they are. Move --setenv and --with into repro.yaml.")
    publisher = Publisher(context, Published(workspace.results), targets, chosen) if publish else None

    after_each = publisher.publish if publisher else None
    with ExitStack() as stack:
        if scheduler:
            order = Order(replace(context.settings, jobs=jobs or 0), source, index, cache_size)
            cluster = stack.enter_context(Cluster(scheduler, context, order, workspace.results, gpu))
            visits = cluster.sweep(targets, chosen, after_each)
        else:
            visits = sweep(context, targets, chosen, after_each)
        if publisher:
            publisher.finish(cluster.measure_again if scheduler else partial(measure_again, context))
    if publisher:
        Report(workspace).write_pages(workspace.docs)
        context.progress.note(f"Published to {workspace.results} and {workspace.docs / PAGE}.")

    if as_json:
        options.print_json(visits_json(visits))
    else:
        print_visits(visits, shared.words())
    raise Exit(exit_code(visits, something_must_run=not changed))

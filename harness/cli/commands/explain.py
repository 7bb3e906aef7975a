from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from harness.cli import options
from harness.cli.explain_output import print_explanation
from harness.explain.command import DEFAULT_BUDGET, explain_pair
from harness.util.errors import InputError

if TYPE_CHECKING:
    from packaging.version import Version

    from harness.catalog.subject import Subject
    from harness.catalog.workspace import Workspace
    from harness.core.builds import EnvId
    from harness.measure.context import MeasureContext


def command(
    names: Annotated[
        list[str] | None, Argument(metavar="REPRO", help="An id or a script. With --publish, any number of ids.")
    ] = None,
    good: Annotated[str | None, Option(metavar="VERSION", help="A version that passes, older or newer.")] = None,
    bad: Annotated[str | None, Option(metavar="VERSION", help="A version that fails.")] = None,
    build: Annotated[str | None, Option(metavar="cpu|cuda|cuNNN", help="Default: one that has both.")] = None,
    match: Annotated[str, Option(metavar="TEXT", help="The failure is the warning with this text.")] = "",
    budget: Annotated[float, Option(metavar="SECONDS", min=1, max=86_400, help="How long to search.")] = DEFAULT_BUDGET,
    publish: Annotated[
        bool, Option("--publish", help="Explain the table's changes that have no explanation yet, and store them.")
    ] = False,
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
    """Name the change in torch's Python code that makes a script fail, and prove it by moving it between the builds.

    Exits 0 if the change is proven or shown to be native, and 1 if it is not found.

    Example: torch-repro explain flat-buffer-never-trains --good 1.13.1 --bad 2.0.0
    """
    from harness.catalog.selection import select
    from harness.catalog.workspace import Workspace
    from harness.cli.console import TerminalProgress
    from harness.core.bounds import Bounds
    from harness.measure.options import MeasureOptions

    workspace = Workspace.find(repros, matrix)
    chosen, given = select(names or [], workspace.repros), Bounds.parse(good, bad, build)
    bounds = given.versions
    shared = MeasureOptions(
        repros, matrix, source, index, cache_size, timeout, memory, setenv or (), with_ or (), sandbox
    )
    context = shared.create_context(TerminalProgress())
    if publish:
        if len(bounds) == 1 or build or match or setenv or with_:
            raise InputError("--publish explains the table as it is. Give only repros, and both bounds or neither.")
        _publish(context, workspace, chosen, bounds, budget, as_json)
        return
    if len(bounds) != 2 or len(chosen) != 1 or not names:
        raise InputError("explain takes one repro or script, with --good and --bad. To find those, run bisect.")
    envs = _environments(context, bounds, given.build, given.favoured_build)
    found = explain_pair(context, chosen[0], envs[0], envs[1], match, budget)
    if as_json:
        options.print_json({"repro": chosen[0].id} | found.document())
    else:
        print_explanation(found)
    raise Exit(found.verdict == "not found")


def _environments(context: "MeasureContext", versions: "list[Version]", build: str, hint: str) -> "list[EnvId]":
    """A pair that is installed already, or else the one that bisect would choose."""
    from harness.core.builds import EnvId
    from harness.environments.candidates import choose_candidates

    builds = [build] if build else list(dict.fromkeys(filter(None, ["cpu", "cuda", hint])))
    for envs in ([EnvId(version, each) for version in versions] for each in builds):
        if all(map(context.provider.is_installed, envs)):
            return envs
    supply = choose_candidates(context.provider.sources, builds, versions, versions[0].is_devrelease, hint)
    for version in versions:
        supply.check_has(version)
    return [EnvId(version, supply.build) for version in versions]


def _publish(
    context: "MeasureContext",
    workspace: "Workspace",
    repros: "list[Subject]",
    bounds: "list[Version]",
    budget: float,
    as_json: bool,
) -> None:
    from harness.explain.catalogue import explain_changes
    from harness.history.table import Table
    from harness.report.output import Report

    repros = workspace.catalogued(repros)
    workspace.check_writable()
    table, documents = Table.load(workspace), []
    within = [str(each) for each in table.releases if bounds and min(bounds) <= each <= max(bounds)]
    for repro, found in explain_changes(context, table, repros, budget, within):
        table.explanations.add(repro, found)
        documents.append({"repro": repro.id} | found.document())
        names = ", ".join(edit.name for edit in found.proven)
        context.progress.note(f"{repro.id}, {found.before} to {found.after}: {found.verdict} {names}")
    Report(workspace).write_pages(workspace.docs)
    if as_json:
        options.print_json({"explanations": documents})
    else:
        print(f"Published {len(documents)} to {workspace.results / 'explanations'}.")

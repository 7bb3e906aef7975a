"""`new`, `learn` and `check`."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from harness.cli import options
from harness.cli.commands.new import _measure, _teach
from harness.util.errors import InputError

if TYPE_CHECKING:
    pass

Names = Annotated[list[str] | None, Argument(metavar="[REPRO]...", help="Ids or globs. Default: all.")]


def command(
    names: Names = None,
    env: options.Env = None,
    tier: Annotated[str | None, Option(metavar="NAME", help="Also run on this tier of the matrix.")] = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Show the changes without making them.")] = False,
    index: options.Index = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Rewrite expectations from the published results, and from runs on --env or --tier, and show the difference.

    Example: torch-repro learn flat-buffer-never-trains --env 2.5.1-cpu
    """
    from harness.catalog.selection import select
    from harness.catalog.workspace import Workspace
    from harness.results.published import Published

    workspace = Workspace.find(repros, matrix)
    chosen = workspace.catalogued(select(names or [], workspace.repros))
    if not dry_run:
        workspace.check_writable()
    published = [each.cell(repro) for each in Published(workspace.results).load() for repro in chosen]
    measured = _measure(workspace, chosen, workspace.environments(env or [], tier, or_default=False), index)
    latest = {
        (cell.subject.id, cell.column): cell for cell in (*published, *measured) if cell.outcome.kind != "not-run"
    }
    if not latest:
        raise InputError("There are no results of the present scripts to learn from. Add --tier default, or --env ID.")
    _teach(chosen, list(latest.values()), write=not dry_run, as_json=as_json)

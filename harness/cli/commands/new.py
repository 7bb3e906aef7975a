"""`new`, `learn` and `check`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from typer import Argument, Option

from harness.cli import options
from harness.util.errors import HarnessError
from harness.util.text import count, plain

if TYPE_CHECKING:
    from harness.catalog.repro import Repro
    from harness.catalog.workspace import Workspace
    from harness.core.builds import EnvId
    from harness.results.cell import Cell

Names = Annotated[list[str] | None, Argument(metavar="[REPRO]...", help="Ids or globs. Default: all.")]


def command(
    script: Annotated[Path, Argument(metavar="SCRIPT", help="A script that shows the failure.")],
    name: Annotated[str | None, Option("--id", metavar="ID", help="Default: from the script's name.")] = None,
    area: Annotated[str, Option(metavar="NAME", help="The folder under repros/.")] = "other",
    workaround: Annotated[Path | None, Option(metavar="SCRIPT", help="The same job, done so that it works.")] = None,
    warns: Annotated[str | None, Option(metavar="TEXT", help="The failure is the warning with this text.")] = None,
    env: options.Env = None,
    tier: options.Tier = None,
    index: options.Index = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Make a repro from a script: run it on the default tier, and draft repro.yaml from what happened.

    Example: torch-repro new script.py --area optim --workaround works.py
    """
    from harness.authoring.draft import draft, name_warning
    from harness.catalog.plain_script import PlainScript
    from harness.catalog.workspace import Workspace

    workspace = Workspace.find(repros or Path("repros"), matrix)
    targets = workspace.environments(env or [], tier)
    repro = draft(workspace.repros, PlainScript(script), PlainScript(workaround) if workaround else None, area, name)
    cells = _measure(workspace, [repro], targets, index)
    if warns:
        repro = name_warning(repro, cells, warns)
        cells = _measure(workspace, [repro], targets, index)
    _teach([repro], cells, write=True, as_json=as_json)
    if not as_json:
        print(f"Fill in the TODOs in {repro.metadata_path}, then run: torch-repro run {repro.id} --publish")
    if not any(cell.outcome.failed for cell in cells):
        raise HarnessError(f"The script failed on no build that ran. Try others: torch-repro learn {repro.id} --env ID")


def _measure(workspace: "Workspace", repros: list["Repro"], targets: list["EnvId"], index: str | None) -> list["Cell"]:
    from harness.cli.console import TerminalProgress
    from harness.measure.options import MeasureOptions
    from harness.run.sweep import LocalSweep

    context = MeasureOptions(workspace.repros, index=index).create_context(TerminalProgress())
    visits = LocalSweep(context).measure(targets, repros)
    for visit in (each for each in visits if each.reason):
        context.progress.note(f"{visit.target}: {visit.reason}")
    return [cell for visit in visits for cell in visit.cells]


def _teach(repros: list["Repro"], cells: list["Cell"], write: bool, as_json: bool) -> None:
    from harness.authoring.rewrite import revise

    revisions = [revise(repro, [cell for cell in cells if cell.subject.id == repro.id]) for repro in repros]
    for revision in revisions if write else ():
        revision.save()
    if as_json:
        listed: list[dict[str, Any]] = [
            {"repro": each.repro.id, "file": str(each.repro.metadata_path), "diff": each.diff, "ignored": each.ignored}
            for each in revisions
        ]
        options.print_json({"repros": listed})
        return
    for revision in revisions:
        notes = (
            f"{revision.repro.id}: nothing learnt from {env}, as {why}.\n" for env, why in revision.ignored.items()
        )
        print(plain("".join([revision.diff, *notes])), end="")
    changed = sum(bool(revision.diff) for revision in revisions)
    print(f"{count(changed, 'file')} {'changed' if write else 'would change'}.")

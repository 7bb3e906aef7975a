from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from harness.cli import options


def command(
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Write compatibility.md, heatmap.svg and site/ to this folder.")
    ] = None,
    check: Annotated[
        bool, Option("--check", help="Exit 1 if the page or the heat map in docs/, or in --out, is stale.")
    ] = False,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Show the published results, or write them as a page and a site. Runs nothing.

    Example: torch-repro report --out docs
    """
    from harness.catalog.loading import load_catalog
    from harness.catalog.workspace import Workspace
    from harness.cli.console import answer_console
    from harness.report.documents import cell_json
    from harness.report.output import PAGE, SITE, Report
    from harness.report.terminal import print_table
    from harness.results.published import Published

    workspace = Workspace.find(repros, matrix)
    if check or out:
        folder, current = out or workspace.docs, Report(workspace)
        if not check:
            current.write_pages(folder)
            current.write_site(folder)
        stale, site = current.stale_pages(folder), None if check else str(folder / SITE / "index.html")
        if as_json:
            options.print_json({"page": str(folder / PAGE), "site": site, "stale": bool(stale)})
        elif stale:
            print("\n".join(f"{path} is stale. Run: torch-repro report --out {folder}" for path in stale))
        else:
            print(f"{folder / PAGE} is up to date." + (f" The site is {site}." if site else ""))
        raise Exit(bool(stale))
    catalog = load_catalog(workspace.repros)
    cells = [each.cell(repro) for each in Published(workspace.results).load() for repro in catalog]
    if as_json:
        options.print_json({"results": [cell_json(cell) for cell in cells]})
    elif cells:
        print_table(answer_console(), cells)
    else:
        print(f"{workspace.results} holds no results. Publish some with: torch-repro run --publish")

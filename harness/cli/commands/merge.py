from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from harness.cli import options
from harness.util.errors import InputError
from harness.util.text import count, one_line


def command(
    paths: Annotated[list[Path], Argument(metavar="PATH...", help="Results files, or folders that hold them.")],
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Join results from other machines with results/, in any order, and write the report.

    Exits 1 if a result was refused, disagrees or is a surprise, and 2 if a file is damaged. The rest is merged anyway.

    Example: torch-repro merge from-context/ from-ci/
    """
    from harness.catalog.loading import load_catalog
    from harness.catalog.workspace import Workspace
    from harness.core.signature import describe, signature
    from harness.environments.cache import Cache
    from harness.report.documents import cell_json
    from harness.report.output import Report
    from harness.results.merge import Merger
    from harness.results.published import Published

    workspace = Workspace.find(repros, matrix)
    workspace.check_writable()
    merger = Merger(Published(workspace.results), load_catalog(workspace.repros))
    with Cache.configured(None).lock("publishing"):
        merger.merge(paths)
    try:
        Report(workspace).write_pages(workspace.docs)
    except InputError as error:
        merger.damaged.append(str(error))
    cells, damaged = merger.cells, list(dict.fromkeys(merger.damaged))
    disagreeing = [cell for cell in cells if len(set(map(signature, cell.outcomes))) > 1]
    surprises = [cell for cell in cells if cell.is_news]
    if as_json:
        refused = [{"file": str(path), "repro": name, "reason": reason} for path, name, reason in merger.refused]
        news = {"disagreements": list(map(cell_json, disagreeing)), "surprises": list(map(cell_json, surprises))}
        options.print_json(
            {"columns": [each.name for each in merger.columns], "refused": refused, "damaged": damaged} | news
        )
    else:
        lines = [
            *(f"refused: {name} in {path}: {reason}" for path, name, reason in merger.refused),
            *(
                f"disagree, all kept: {each.subject.id} on {each.column.env}: {' | '.join(map(describe, each.outcomes))}"
                for each in disagreeing
            ),
            *(f"{each.news}: {each.subject.id} on {each.column.env}: {describe(each.outcome)}" for each in surprises),
        ]
        print(*map(one_line, lines), f"Merged {count(len(merger.columns), 'column')}.", sep="\n")
    if damaged:
        raise InputError("\n".join(damaged))
    raise Exit(bool(merger.refused or disagreeing or surprises))

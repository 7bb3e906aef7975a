import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit

from harness.cli import options
from harness.util.errors import InputError


def command(
    file: Annotated[Path | None, Argument(metavar="[FILE]", help="A log. Default: standard input.")] = None,
    repros: options.Repros = None,
    matrix: options.MatrixFile = None,
    as_json: options.Json = False,
    verbose: options.Verbose = False,
) -> None:
    """Find the known failures in a log, and the torch release that it came from. Needs no torch and no network.

    Exits 1 if it does not know the error.

    Example: python train.py 2>&1 | torch-repro diagnose
    """
    from harness.catalog.workspace import Workspace
    from harness.cli.console import print_sections
    from harness.diagnose.answer import Answer
    from harness.diagnose.diagnosis import Diagnoser
    from harness.diagnose.frame_index import FrameIndex
    from harness.diagnose.reading import passages
    from harness.history.knowledge import load_knowledge

    workspace, path = Workspace.find(repros, matrix), None if file == Path("-") else file
    try:
        source = path.open("rb") if path else nullcontext(sys.stdin.buffer)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Give the path of a log, or pipe its text in.") from None
    if not path and sys.stdin.isatty():
        print("Paste the log, then press Ctrl-D (on Windows, Ctrl-Z and Enter).", file=sys.stderr)
    knowledge = load_knowledge(workspace)
    with source as stream:
        diagnosis = Diagnoser(knowledge, FrameIndex()).diagnose(passages(stream, str(path or "standard input")))
    answer = Answer(diagnosis, knowledge.releases, workspace.repros)
    if as_json:
        options.print_json(answer.as_json())
    else:
        print_sections(answer.sections())
    raise Exit(not diagnosis.answered)

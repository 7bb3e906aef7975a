"""Catalogues with made-up results, for testing what is derived from results."""

from harness.catalog.loading import load_catalog
from harness.catalog.workspace import Workspace
from harness.core.builds import Column, Setup
from harness.core.outcome import Observation, Outcome
from harness.results.cell import Cell
from harness.results.published import Published
from support.standin import write_files
from support.world import HEADER

RELEASES = ["2.1.0", "2.2.0", "2.3.0", "2.4.0", "2.5.0", "2.6.0"]
OK, WRONG = Outcome(kind="ok"), Outcome(kind="wrong", message="off by one", line="assert right")
SETUP = Setup(python="3.11.9", torch="2", packages={"numpy": "1.26.4"}, cpu="Some CPU")
HOSTILE = "=1+1 <script>window.hit=1</script><img src=x onerror='window.hit=1'> a | `b` [red]c[/red] \x1b[31md"


def error(message, type="RuntimeError", line="last()"):
    return Outcome(kind="raises", type=type, message=message, line=line, traceback=f"Traceback\n{type}: {message}")


def across(*outcomes, build="cpu"):
    """One for each release, or None where it was not run."""
    return {f"{release}-{build}": each for release, each in zip(RELEASES, outcomes, strict=False) if each}


def publish(root, name, outcomes, metadata=HEADER, area="area", gpu=None):
    """An outcome may be a list, of repeated runs that disagreed."""
    files = {"repro.py": "import torch\n", "workaround.py": "import torch  # works\n", "repro.yaml": metadata}
    write_files(root / "repros" / area / name, files)
    write_files(root, {"matrix.yaml": f"releases: {RELEASES}\ntiers: {{default: {{include: [2.1.0-cpu]}}}}"})
    repro, published = (
        next(each for each in load_catalog(root / "repros") if each.id == name),
        Published(root / "results"),
    )
    for env, outcome in outcomes.items():
        cuda = "12.1" if "cuda" in env else None
        column = Column(env=env, source="pytorch", platform="linux-x86_64", python="3.11", cuda=cuda, gpu=gpu)
        first, *others = outcome if isinstance(outcome, list) else [outcome]
        common = {"date": "2026-01-01", "setup": SETUP.name}
        seen = Observation(script=repro.revision(repro.program), outcome=first, others=others, **common)
        control = Observation(script=repro.revision(repro.workaround), outcome=OK, **common)
        published.save(published.column(column).including([Cell(repro, column, seen, control)], {SETUP.name: SETUP}))
    return Workspace(root / "repros", root / "matrix.yaml")

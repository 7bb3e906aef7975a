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
OK = Outcome(kind="ok")
WRONG = Outcome(kind="wrong", message="off by one", line="assert right")
CRASH = Outcome(kind="crash", type="SIGSEGV", line="last()")
SETUP = Setup(python="3.11.9", torch="2", packages={"numpy": "1.26.4"}, cpu="Some CPU")
HOSTILE = "=1+1 <script>window.hit=1</script><img src=x onerror='window.hit=1'> a | `b` [red]c[/red] \x1b[31md"


def error(message, type="RuntimeError", line="last()"):
    return Outcome(kind="raises", type=type, message=message, line=line, traceback=f"Traceback\n{type}: {message}")


def across(*outcomes, build="cpu"):
    """Takes an outcome for each release, or None where it was not run. Gives them by environment."""
    by_env = {}
    for release, outcome in zip(RELEASES, outcomes, strict=False):
        if outcome:
            by_env[f"{release}-{build}"] = outcome
    return by_env


def publish(root, name, outcomes, metadata=HEADER, area="area", gpu=None, python="3.11"):
    """Adds a repro with these results. An outcome may be a list, of repeated runs that disagreed."""
    repro = _add_repro(root, area, name, metadata)
    published = Published(root / "results")
    for env, outcome in outcomes.items():
        cuda = "12.1" if "cuda" in env else None
        column = Column(env=env, source="pytorch", platform="linux-x86_64", python=python, cuda=cuda, gpu=gpu)
        runs = outcome if isinstance(outcome, list) else [outcome]
        observation = _observation(repro.revision(repro.program), runs)
        workaround = _observation(repro.revision(repro.workaround), [OK])
        cell = Cell(repro, column, observation, workaround)
        published.save(published.column(column).including([cell], {SETUP.name: SETUP}))
    return Workspace(root / "repros", root / "matrix.yaml")


def _add_repro(root, area, name, metadata):
    files = {"repro.py": "import torch\n", "workaround.py": "import torch  # works\n", "repro.yaml": metadata}
    write_files(root / "repros" / area / name, files)
    write_files(root, {"matrix.yaml": f"releases: {RELEASES}\ntiers: {{default: {{include: [2.1.0-cpu]}}}}"})
    catalog = {repro.id: repro for repro in load_catalog(root / "repros")}
    return catalog[name]


def _observation(revision, runs):
    return Observation(script=revision, date="2026-01-01", setup=SETUP.name, outcome=runs[0], others=runs[1:])

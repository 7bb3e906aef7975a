"""The commands that read the published results and run no script."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import Row, harness, median_of

from harness.catalog.workspace import BUNDLED

_COPIES = 10
# From the keystroke to the frame that shows its result.
_SLOWEST_FILTER = """async () => {
  let slowest = 0;
  for (const [name, value] of [["q", "e"], ["q", "size of tensor a must match nothing"], ["q", ""], ["area", "nn"],
                               ["area", ""], ["version", "2.3.1"], ["kind", "wrong"]]) {
    const control = document.querySelector("form").elements[name], started = performance.now();
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    slowest = Math.max(slowest, performance.now() - started);
  }
  return slowest;
}"""


def report(folder: Path) -> Iterator[Row]:
    root = folder / "large"
    size = _multiply_catalogue(root)
    built = harness("report", "--repros", root / "repros", "--out", root / "docs")
    yield f"Report of {size} repros", f"{built.seconds:.1f} s", "20 s"
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto((root / "docs/site/index.html").as_uri())
        page.wait_for_timeout(1000)
        yield "Its slowest filter", f"{page.evaluate(_SLOWEST_FILTER):.0f} ms", "200 ms"


def diagnose(folder: Path) -> Iterator[Row]:
    column = json.loads(next((BUNDLED / "results").glob("2.1.0-cuda_*")).read_bytes())
    traceback = column["results"]["state-dict-orig-mod-prefix"]["repro"]["outcome"]["traceback"]
    steps = "".join(f"2026-01-01 10:00:00 INFO epoch 3 step {step} loss 0.{step}\n" for step in range(20_000))
    log = folder / "train.log"
    log.write_text(traceback)
    yield "`diagnose`, one traceback", f"{median_of(lambda: harness('diagnose', log)):.2f} s", "1 s"
    for megabytes in (10, 100):
        log.write_text((steps + traceback + "\n") * (megabytes * 10**6 // len(steps)))
        run = harness("diagnose", log)
        yield f"`diagnose`, {megabytes} MB", f"{run.seconds:.1f} s, {run.peak_bytes / 1e6:.0f} MB", "linear, bounded"


def _multiply_catalogue(root: Path) -> int:
    folders = list((BUNDLED / "repros").glob("*/*"))
    for number in range(_COPIES):
        for folder in folders:
            shutil.copytree(folder, root / "repros" / folder.parent.name / f"{folder.name}-{number}")
    (root / "results").mkdir()
    for path in (BUNDLED / "results").glob("*.json"):
        column = json.loads(path.read_bytes())
        results = {}
        for name, entry in column["results"].items():
            results.update({f"{name}-{number}": entry for number in range(_COPIES)})
        (root / "results" / path.name).write_text(json.dumps(column | {"results": results}, indent=1))
    return len(folders) * _COPIES

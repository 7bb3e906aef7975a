"""One environment's work, packed so that another machine can do it with the same runner."""

import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness.catalog.loading import load_repro
from harness.catalog.plain_script import PlainScript
from harness.catalog.repro import Repro
from harness.catalog.script import Script
from harness.catalog.subject import ScriptSubject, Subject
from harness.core.builds import Column, EnvId
from harness.execution.version import runner_version
from harness.measure.options import MeasureOptions
from harness.measure.settings import Settings
from harness.run.sweep import EnvironmentResult, measure_again, sweep
from harness.util.errors import HarnessError, InputError
from harness.util.files import write_bytes
from harness.util.progress import Progress


@dataclass(frozen=True)
class Order:
    """What the command line asked for. With `jobs` at 0, each worker goes by its own cores."""

    settings: Settings
    source: str | None
    index: str | None
    cache_size: str | None


@dataclass(frozen=True)
class WorkerTask:
    """`scripts` names each repro's script among `files`. With `confirming`, it is that column's fresh second run."""

    env: EnvId
    order: Order
    scripts: list[str]
    files: dict[str, bytes]
    runner: str
    confirming: Column | None = None

    @classmethod
    def pack(cls, env: EnvId, order: Order, repros: Sequence[Subject], results: Path) -> "WorkerTask":
        # The published columns hold the pins.
        files = {f"results/{path.name}": path.read_bytes() for path in results.glob(f"{env.version}-{env.build}*.json")}
        scripts = []
        for number, repro in enumerate(repros):
            script, *others = _files_of(repro)
            folder = f"{'repros' if isinstance(repro, Repro) else 'scripts'}/{number}/{repro.id}"
            files |= {
                f"{folder}/{path.relative_to(script.parent).as_posix()}": path.read_bytes()
                for path in (script, *others)
            }
            scripts.append(f"{folder}/{script.name}")
        return cls(env, order, scripts, files, runner_version())

    def run(self) -> EnvironmentResult:
        """On the worker, in its own cache."""
        if self.runner != runner_version():
            raise HarnessError("a worker has another version of torch-repro. Install the same one everywhere")
        with tempfile.TemporaryDirectory(prefix="errand-") as name:
            root, order = Path(name).resolve(), self.order
            for path, content in self.files.items():
                write_bytes(root / path, content)
            repros = [_unpacked(root / script, script.startswith("repros/")) for script in self.scripts]
            settings = replace(order.settings, jobs=order.settings.jobs or Settings().jobs)
            options = MeasureOptions(
                root / "repros", source=order.source, index=order.index, cache_size=order.cache_size
            )
            context = replace(options.create_context(Progress()), settings=settings)
            return (
                measure_again(context, self.confirming, repros)
                if self.confirming
                else sweep(context, [self.env], repros)[0]
            )


def _files_of(repro: Subject) -> Iterator[Path]:
    script = repro.program
    assert isinstance(script, Script)
    if script.bulky:
        raise InputError(f"{script.path}: {script.bulky[0].name} is too large to send to a worker. Use less data.")
    yield from (script.path, *script.companions)
    if isinstance(repro, Repro):
        yield repro.metadata_path
    if repro.workaround:
        yield repro.workaround.path


def _unpacked(script: Path, catalogued: bool) -> Subject:
    return load_repro(script.parent) if catalogued else ScriptSubject(PlainScript(script))

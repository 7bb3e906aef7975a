"""A sweep on Dask's workers, with one task for each environment. Dask schedules, and runs again what a worker lost."""

import re
import socket
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import LOCAL, Column, EnvId, Target
from harness.measure.context import MeasureContext
from harness.results.published import Published
from harness.run.publish import store
from harness.run.sweep import AfterEach, EnvironmentResult, unvisited
from harness.run.worker_task import Order, WorkerTask
from harness.util.errors import HarnessError, InputError
from harness.util.text import count, one_line, without_credentials

_GPU = "GPU"
_CONNECT_SECONDS = 10


class Cluster:
    """With `gpu`, CUDA builds wait for a worker that has one, even if none has joined yet."""

    def __init__(self, address: str, context: MeasureContext, order: Order, results: Path, gpu: bool) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs Dask. Install it with: pip install 'torch-repro[dask]'") from None
        if any(Path(text).is_absolute() for text in order.settings.requirements):
            raise InputError("--with cannot send a local project to the workers. Name a package on an index.")
        self._context, self._order, self._results, self._gpu = context, order, results, gpu
        remedy = "Give the address that `dask scheduler` prints, like tcp://host:8786."
        if not (place := re.fullmatch(r"(?:(?:tcp|tls|wss?)://)?\[?([\w.:-]+?)\]?:(\d{1,5})/?", address)):
            raise InputError(f"--scheduler {without_credentials(address)}: not an address. {remedy}")
        try:
            # Dask would try for half a minute, and then take a minute to give up.
            socket.create_connection((place[1], int(place[2])), _CONNECT_SECONDS).close()
            self._client = Client(address, set_as_default=False)
        except (OSError, OverflowError) as error:
            raise HarnessError(f"--scheduler {address}: {one_line(str(error), 200)}. {remedy}") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def sweep(
        self, targets: Sequence[Target], repros: Sequence[Subject], after_each: AfterEach | None
    ) -> list[EnvironmentResult]:
        from distributed import as_completed

        envs = [target for target in targets if isinstance(target, EnvId)]
        if len(envs) < len(targets):
            raise InputError("--python names an interpreter of this machine, which no worker has. Leave it out.")
        on_gpu = self._gpu or (self._has_gpu() and any(each.needs.requires.gpu for each in repros))
        tasks = {self._submit(self._errand(env, repros), on_gpu and env.build != "cpu"): env for env in envs}
        self._context.progress.note(
            f"Sent {count(len(tasks), 'environment')} to {count(len(self._workers()), 'worker')}."
        )
        visits: dict[EnvId, EnvironmentResult] = {}
        for task in as_completed(list(tasks), loop=self._client.loop):
            env = tasks[task]
            try:
                visits[env] = _arrived(task, repros)
            except HarnessError as error:
                visits[env] = unvisited(self._context, env, repros, error)
            if visits[env].status == "measured":
                self._keep(visits[env], after_each)
            # Or Dask would compute it again when its worker leaves.
            task.release()
        return [visits[env] for env in envs]

    def measure_again(self, column: Column, repros: Sequence[Subject]) -> EnvironmentResult:
        if column.source == LOCAL or (column.gpu and not (self._gpu or self._has_gpu())):
            raise HarnessError("no worker can measure that column")
        errand = replace(self._errand(EnvId.parse(column.env), repros), confirming=column)
        return _arrived(self._submit(errand, bool(column.gpu)), repros)

    def _keep(self, visit: EnvironmentResult, after_each: AfterEach | None) -> None:
        cache = self._context.provider.cache
        with cache.lock("publishing"):
            store(
                Published(cache.folder("arrived")),
                replace(visit, cells=[each for each in visit.cells if isinstance(each.subject, Repro)]),
            )
        self._context.progress.note(f"{visit.column.env}: {count(len(visit.cells), 'result')} arrived.")
        if after_each:
            after_each(visit, self.measure_again)

    def _errand(self, env: EnvId, repros: Sequence[Subject]) -> WorkerTask:
        return WorkerTask.pack(env, self._order, repros, self._results)

    def _submit(self, errand: WorkerTask, on_gpu: bool) -> Any:
        return self._client.submit(errand.run, pure=False, resources={_GPU: 1} if on_gpu else None)

    def _workers(self) -> list[dict[str, Any]]:
        return list(self._client.scheduler_info(n_workers=-1)["workers"].values())

    def _has_gpu(self) -> bool:
        return any(worker["resources"].get(_GPU) for worker in self._workers())


def _arrived(task: Any, repros: Sequence[Subject]) -> EnvironmentResult:
    """With this machine's repros in place of the worker's copies."""
    try:
        visit: EnvironmentResult = task.result()
    except HarnessError:
        raise
    except Exception as error:
        raise HarnessError(f"its task failed ({type(error).__name__}: {one_line(str(error), 300)})") from None
    return replace(visit, cells=[replace(cell, subject=repro) for cell, repro in zip(visit.cells, repros, strict=True)])

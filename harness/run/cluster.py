"""A sweep on Dask's workers, with one task for each environment. Dask schedules, and runs again what a worker lost.

Dask is optional, so this module is imported only for --scheduler.
"""

import logging
import re
import socket
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from distributed import Client, Future, as_completed

from harness.catalog.repro import Repro
from harness.catalog.subject import Subject
from harness.core.builds import LOCAL, Column, EnvId, Target
from harness.measure.context import MeasureContext
from harness.measure.options import MeasureOptions
from harness.results.published import Published
from harness.run.environment_result import AfterEach, EnvironmentResult, not_measured
from harness.run.publish import store
from harness.run.publishable import why_not_publishable
from harness.run.worker_task import WorkerTask
from harness.util.errors import HarnessError, InputError
from harness.util.text import count, one_line, without_credentials

log = logging.getLogger(__name__)

_GPU_RESOURCE = "GPU"
_CONNECT_SECONDS = 10
_ADDRESS = re.compile(r"(?:(?:tcp|tls|wss?)://)?\[?(?P<host>[\w.:-]+?)\]?:(?P<port>\d{1,5})/?")
_ADDRESS_REMEDY = "Give the address that `dask scheduler` prints, like tcp://host:8786."


class ClusterSweep:
    """With `wait_for_gpu`, CUDA builds go to a worker that has a GPU, even if none has joined yet."""

    def __init__(self, client: Client, context: MeasureContext, options: MeasureOptions, wait_for_gpu: bool) -> None:
        self._client = client
        self._context = context
        self._options = options
        self._wait_for_gpu = wait_for_gpu

    def measure(
        self, targets: Sequence[Target], subjects: Sequence[Subject], after_each: AfterEach | None = None
    ) -> list[EnvironmentResult]:
        envs = [target for target in targets if isinstance(target, EnvId)]
        if len(envs) < len(targets):
            raise InputError("--python names an interpreter of this machine, which no worker has. Leave it out.")
        env_by_future = self._submit_all(envs, subjects)
        results = {}
        for future in as_completed(list(env_by_future), loop=self._client.loop):
            env = env_by_future[future]
            results[env] = self._receive(future, env, subjects, after_each)
            # Or Dask would compute it again when its worker leaves.
            future.release()
        return [results[env] for env in envs]

    def measure_again(self, column: Column, subjects: Sequence[Subject]) -> EnvironmentResult:
        gpu_is_missing = column.gpu and not self._wait_for_gpu and not self._has_gpu()
        if column.source == LOCAL or gpu_is_missing:
            raise HarnessError("no worker can measure that column")
        task = self._task(EnvId.parse(column.env), subjects)
        resources = _resources(on_gpu=bool(column.gpu))
        future = self._client.submit(task.measure_again, column, pure=False, resources=resources)
        return _result_of(future, subjects)

    def _submit_all(self, envs: list[EnvId], subjects: Sequence[Subject]) -> dict[Future, EnvId]:
        needs_gpu = any(subject.needs.requires.gpu for subject in subjects)
        use_gpus = self._wait_for_gpu or (needs_gpu and self._has_gpu())
        env_by_future = {}
        for env in envs:
            on_gpu = use_gpus and env.build != "cpu"
            log.info("%s: sent to %s", env, "a worker with a GPU" if on_gpu else "any worker")
            future = self._client.submit(self._task(env, subjects).measure, pure=False, resources=_resources(on_gpu))
            env_by_future[future] = env
        workers = count(len(self._workers()), "worker")
        self._context.progress.note(f"Sent {count(len(envs), 'environment')} to {workers}.")
        return env_by_future

    def _receive(
        self, future: Future, env: EnvId, subjects: Sequence[Subject], after_each: AfterEach | None
    ) -> EnvironmentResult:
        try:
            result = _result_of(future, subjects)
        except HarnessError as error:
            return not_measured(env, subjects, error, self._context.progress)
        if result.status == "measured":
            self._store_in_cache(result)
            if after_each:
                after_each(result, self.measure_again)
        return result

    def _store_in_cache(self, result: EnvironmentResult) -> None:
        """So that `merge` can have them, even if this command is interrupted."""
        cache = self._context.cache
        cells = [cell for cell in result.cells if self._is_publishable(cell.subject)]
        with cache.lock("publishing"):
            store(Published(cache.folder("arrived")), replace(result, cells=cells))
        self._context.progress.note(f"{result.column.env}: {count(len(result.cells), 'result')} arrived.")

    def _is_publishable(self, subject: Subject) -> bool:
        return isinstance(subject, Repro) and not why_not_publishable([subject], self._context.settings)

    def _task(self, env: EnvId, subjects: Sequence[Subject]) -> WorkerTask:
        return WorkerTask.pack(env, subjects, self._options, self._context.settings)

    def _workers(self) -> list[dict[str, Any]]:
        info = self._client.scheduler_info(n_workers=-1)
        return list(info["workers"].values())

    def _has_gpu(self) -> bool:
        return any(worker["resources"].get(_GPU_RESOURCE) for worker in self._workers())


@contextmanager
def connect(
    address: str, context: MeasureContext, options: MeasureOptions, wait_for_gpu: bool
) -> Iterator[ClusterSweep]:
    if any(Path(requirement).is_absolute() for requirement in context.settings.requirements):
        raise InputError("--with cannot send a local project to the workers. Name a package on an index.")
    client = _client(address)
    try:
        yield ClusterSweep(client, context, options, wait_for_gpu)
    finally:
        client.close()


def _client(address: str) -> Client:
    match = _ADDRESS.fullmatch(address)
    if match is None:
        raise InputError(f"--scheduler {without_credentials(address)}: not an address. {_ADDRESS_REMEDY}")
    try:
        # Dask would try for half a minute, and then take a minute to give up.
        socket.create_connection((match["host"], int(match["port"])), _CONNECT_SECONDS).close()
        return Client(address, set_as_default=False)
    except (OSError, OverflowError) as error:
        raise HarnessError(f"--scheduler {address}: {one_line(str(error), 200)}. {_ADDRESS_REMEDY}") from None


def _resources(on_gpu: bool) -> dict[str, int] | None:
    return {_GPU_RESOURCE: 1} if on_gpu else None


def _result_of(future: Future, subjects: Sequence[Subject]) -> EnvironmentResult:
    """With this machine's subjects in place of the worker's copies."""
    try:
        result: EnvironmentResult = future.result()
    except HarnessError:
        raise
    except Exception as error:
        raise HarnessError(f"its task failed ({type(error).__name__}: {one_line(str(error), 300)})") from None
    cells = [replace(cell, subject=subject) for cell, subject in zip(result.cells, subjects, strict=True)]
    return replace(result, cells=cells)

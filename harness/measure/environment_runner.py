"""Opens one environment, and runs jobs in it."""

import threading
from contextlib import ExitStack
from dataclasses import replace
from typing import Self

from harness.core.builds import EnvId, Environment, Manifest, Target, UserPython
from harness.environments.inspection import inspect_local
from harness.environments.layers import AddedPackages, layer_over
from harness.execution.executor import Execution, Executor, Job
from harness.measure.context import MeasureContext


class EnvironmentRunner:
    """Installs its environment only once something needs it, and holds it until closed. Threads may share it.

    It neither reuses nor stores results. Measurer adds that; `explain` uses this class directly.
    """

    def __init__(self, context: MeasureContext, target: Target) -> None:
        self.target = target
        self._context = context
        self._remembered = self._recall_manifest()
        self._environment: Environment | None = None
        self._executors: dict[AddedPackages, Executor] = {}
        self._lock = threading.RLock()
        self._cleanup = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    @property
    def is_open(self) -> bool:
        return self._environment is not None

    @property
    def known_manifest(self) -> Manifest | None:
        """What the environment is, if that is known without installing it."""
        if self._environment:
            return self._environment.manifest
        return self._remembered

    @property
    def manifest(self) -> Manifest:
        return self.known_manifest or self.open().manifest

    def manifest_with(self, packages: AddedPackages) -> Manifest:
        """Installs the packages, unless the environment has them already."""
        if packages.already_in(self.manifest):
            return self.manifest
        return self.open_with(packages).manifest

    def open(self) -> Environment:
        with self._lock:
            if self._environment is None:
                # An install keeps the machine busy, which a script that times out must know.
                with self._context.machine_lock.shared():
                    environment = self._obtain()
                self._environment = replace(environment, manifest=self._as_scripts_see(environment.manifest))
            return self._environment

    def open_with(self, packages: AddedPackages) -> Environment:
        return self._executor(packages).environment

    def run(self, job: Job, packages: AddedPackages) -> Execution:
        return self._executor(packages).run(job)

    def _recall_manifest(self) -> Manifest | None:
        if not isinstance(self.target, EnvId):
            return None
        manifest = self._context.provider.known(self.target)
        return self._as_scripts_see(manifest) if manifest else None

    def _obtain(self) -> Environment:
        if isinstance(self.target, UserPython):
            return inspect_local(self.target.path)
        return self._cleanup.enter_context(self._context.provider.open(self.target))

    def _as_scripts_see(self, manifest: Manifest) -> Manifest:
        """Without the GPU, if the settings hide it from scripts."""
        settings = self._context.settings
        hides_gpu = settings.sandbox or settings.variables.get("CUDA_VISIBLE_DEVICES") in ("", "-1")
        if not hides_gpu:
            return manifest
        return manifest.replace(column=manifest.column.replace(gpu=None))

    def _executor(self, packages: AddedPackages) -> Executor:
        with self._lock:
            if packages.already_in(self.open().manifest):
                packages = AddedPackages()
            if packages not in self._executors:
                self._executors[packages] = self._new_executor(packages)
            return self._executors[packages]

    def _new_executor(self, packages: AddedPackages) -> Executor:
        context = self._context
        environment = self.open()
        if packages.requirements:
            environment = layer_over(environment, packages, context.cache, context.progress)
        gpu_lock = context.cache.lock("gpu")
        executor = Executor(environment, context.machine_lock, gpu_lock, context.settings.variables)
        self._cleanup.callback(executor.close)
        return executor

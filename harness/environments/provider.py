"""MachineLock an environment's id into an interpreter on disk, from the cache if it can."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace

from harness.core.builds import EnvId, Environment, Manifest, Setup
from harness.environments import disk
from harness.environments.cache import Cache, interpreter
from harness.environments.inspection import inspect_installed, machine_digest
from harness.environments.pythons import ranked
from harness.environments.source import Plan, Source
from harness.environments.sources import TITLES, Sources
from harness.util import host
from harness.util.errors import ConflictError, UnavailableError, UnreachableError
from harness.util.files import built_whole, digest
from harness.util.progress import Progress
from harness.util.text import size

# The recorded setup for an environment, a source's label and a Python, if there is one.
Pins = Callable[[EnvId, str, str], Setup | None]


@dataclass(frozen=True)
class Provider:
    cache: Cache
    sources: Sources
    progress: Progress
    pins: Pins

    def known(self, env: EnvId) -> Manifest | None:
        """What the environment was when it was last here. Asks no server, and it may since have been evicted."""
        found = self._recall(env)
        return found[1] if found and found[1].hardware == machine_digest() else None

    def is_installed(self, env: EnvId) -> bool:
        found = self._recall(env)
        return found is not None and self.cache.is_ready(found[1].folder)

    @contextmanager
    def open(self, env: EnvId) -> Iterator[Environment]:
        """The environment is safe from eviction until the block ends."""
        with ExitStack() as leases:
            manifest = self._from_cache(env, leases) or self._install(env, leases)
            yield Environment(interpreter(self.cache.environment(manifest.folder)), manifest)

    def _recall(self, env: EnvId) -> tuple[Source, Manifest] | None:
        for source in self.sources.for_build(env.build, env.version.is_devrelease):
            for name in (env, replace(env, python="")):
                manifest = self.cache.recall(_key(name, source))
                if manifest and env.python in ("", manifest.column.python):
                    column = manifest.column.model_copy(update={"env": str(env)})
                    return source, manifest.model_copy(update={"column": column})
        return None

    def _from_cache(self, env: EnvId, leases: ExitStack) -> Manifest | None:
        if not (found := self._recall(env)):
            return None
        source, manifest = found
        with ExitStack() as lease:
            lease.enter_context(self.cache.lease(manifest.folder))
            if not self.cache.is_ready(manifest.folder):
                return None
            leases.push(lease.pop_all())
        if manifest.hardware == machine_digest():
            return manifest
        setup = manifest.setup
        return self._inspect(env, source, manifest.column.python, manifest.folder, setup.packages, setup.files)

    def _install(self, env: EnvId, leases: ExitStack) -> Manifest:
        with self.cache.changing(self.progress), self.progress.task(str(env)) as detail:
            if manifest := self._from_cache(env, leases):
                return manifest
            started = time.monotonic()
            detail("resolving")
            source, plan = self._plan(env)
            packages = {package.name: package.version for package in plan.packages}
            files = {package.file: package.sha256 for package in plan.packages}
            name = f"{env.version}-{env.build}-py{plan.python}-{source.label}-{digest(files)[:8]}"
            if self.cache.is_ready(name):
                leases.enter_context(self.cache.lease(name))
                return self._inspect(env, source, plan.python, name, packages, files)
            disk.make_room(self.cache, {package.file: package.unpacked for package in plan.packages}, self.progress)
            download = size(sum(package.download for package in plan.packages))
            self.progress.note(f"{env}: installing from {TITLES[source.label]} for Python {plan.python} ({download}).")
            folder = self.cache.environment(name)
            with built_whole(folder):
                source.install(plan, folder, detail)
                detail("checking")
                leases.enter_context(self.cache.lease(name))
                manifest = self._inspect(env, source, plan.python, name, packages, files)
            disk.trim(self.cache, self.progress)
            self.progress.note(
                f"{env}: ready in {time.monotonic() - started:.0f} s, {size(disk.usage(folder))} on disk."
            )
            return manifest

    def _inspect(
        self, env: EnvId, source: Source, python: str, name: str, packages: dict[str, str], files: dict[str, str]
    ) -> Manifest:
        manifest = inspect_installed(env, source.label, python, self.cache.environment(name), packages, files)
        self.cache.mark_ready(manifest)
        self.cache.remember(_key(env, source), manifest)
        return manifest

    def _plan(self, env: EnvId) -> tuple[Source, Plan]:
        reasons, unreachable = [], False
        for source in self.sources.for_build(env.build, env.version.is_devrelease):
            title, offers = TITLES[source.label], self.sources.offers(source, env.build, env.version.is_devrelease)
            unreachable = unreachable or offers is None
            pythons = ranked((offers or {}).get(env.version, ()), env.version)
            reason = f"{title} cannot be reached" if offers is None else f"{title} does not have it"
            if pythons and env.python:
                reason = f"{title} has it for Python {', '.join(pythons)} only"
            for python in (each for each in pythons if env.python in ("", each)):
                try:
                    return source, source.plan(env, python, self._pins(env, source, python))
                except ConflictError as error:
                    reason = f"on {title}, {str(error).rstrip('.')}"
            reasons.append(reason)
        if unreachable:
            raise UnreachableError("; ".join(reasons))
        raise UnavailableError(f"no such build for {host.PLATFORM}: {'; '.join(reasons)}")

    def _pins(self, env: EnvId, source: Source, python: str) -> Setup | None:
        """An evicted environment comes back as it was, so that its results stay valid."""
        found = self._recall(replace(env, python=python))
        return found[1].setup if found and found[0] is source else self.pins(env, source.label, python)


def _key(env: EnvId, source: Source) -> str:
    return f"{env}@{source.key(env)}"

"""The cache folder: what is installed, what is known of it, and who is using it.

An environment counts only once its marker is written, so one that was left half built is never used. Every lock is
an operating-system lock, which a killed process gives up.
"""

import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from harness.core.builds import Manifest
from harness.environments import settings
from harness.util.files import write_text
from harness.util.progress import Progress
from harness.util.workers import interrupted

MARKER = "torch-repro.json"


@dataclass(frozen=True)
class InstalledEnvironment:
    """An environment that is whole and on disk."""

    folder: Path
    manifest: Manifest
    # In seconds since 1970.
    last_used: float

    @property
    def name(self) -> str:
        """Its folder's name, by which the cache knows it."""
        return self.folder.name

    @property
    def env(self) -> str:
        return self.manifest.column.env


@dataclass(frozen=True)
class Cache:
    """The folder that all commands share, with its limits. A `name` is that of an environment's folder."""

    root: Path
    # The most bytes that the whole folder may hold.
    cap: int
    # The bytes that must stay free on its disk.
    keep_free: int

    @classmethod
    def configured(cls, cap: str | None = None) -> "Cache":
        """`cap` is the value of --cache-size."""
        return cls(root=settings.cache_folder(), cap=settings.cache_cap(cap), keep_free=settings.keep_free())

    def folder(self, *names: str) -> Path:
        """A folder inside the cache, made if it is missing."""
        path = self.root.joinpath(*names)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def environment(self, name: str) -> Path:
        return self.root / "envs" / name

    def layers(self, name: str) -> Path:
        """The folder of the layers over an environment."""
        return self.root / "layers" / name

    def fetched_pythons(self) -> list[Path]:
        """Their folders, behind any link. In a copied cache, a link to the original's Python is left out."""
        pythons = (self.root / "pythons").resolve()
        folders = {folder.resolve() for folder in pythons.glob("*/cpython-*")}
        return sorted(folder for folder in folders if folder.is_dir() and folder.is_relative_to(pythons))

    def folders_of(self, manifest: Manifest) -> list[Path]:
        """An environment's own, and its Python's if that was fetched into the cache."""
        pythons = (self.root / "pythons").resolve()
        prefixes = [Path(prefix).resolve() for prefix in manifest.prefixes]
        fetched = [prefix for prefix in prefixes if prefix.is_relative_to(pythons)]
        return [self.environment(manifest.folder), *fetched]

    def recall(self, key: str) -> Manifest | None:
        """A manifest is remembered even after its environment has been evicted."""
        return _read_manifest(self.root / "manifests" / f"{key}.json")

    def remember(self, key: str, manifest: Manifest) -> None:
        write_text(self.root / "manifests" / f"{key}.json", manifest.model_dump_json())

    def mark_ready(self, manifest: Manifest) -> None:
        write_text(self.environment(manifest.folder) / MARKER, manifest.model_dump_json())

    def is_ready(self, name: str) -> bool:
        """Whether its install was finished. It may have been damaged since."""
        return (self.environment(name) / MARKER).is_file()

    def marked(self, name: str) -> Manifest | None:
        """What its marker says that it is."""
        return _read_manifest(self.environment(name) / MARKER)

    def installed(self) -> list[InstalledEnvironment]:
        """The least recently used first."""
        environments = []
        for marker in self.root.glob(f"envs/*/{MARKER}"):
            manifest = _read_manifest(marker)
            if manifest is None:
                continue
            # Another process may evict it at any moment.
            with suppress(OSError):
                environments.append(InstalledEnvironment(marker.parent, manifest, marker.stat().st_mtime))
        return sorted(environments, key=lambda environment: environment.last_used)

    @contextmanager
    def lease(self, name: str) -> Iterator[None]:
        """Keeps an environment from being evicted."""
        path = self.folder("locks") / f"{name}@{uuid.uuid4().hex}.lease"
        lock = FileLock(path, thread_local=False)
        with self._leases_lock():
            lock.acquire()
        self._mark_used(name)
        try:
            yield
        finally:
            self._mark_used(name)
            with self._leases_lock():
                lock.release()
                path.unlink(missing_ok=True)

    def in_use(self, name: str) -> bool:
        with self._leases_lock():
            return self._is_leased(name)

    def retire(self, name: str) -> bool:
        """Makes an environment count as not installed, unless it is in use."""
        with self._leases_lock():
            if self._is_leased(name):
                return False
            (self.environment(name) / MARKER).unlink(missing_ok=True)
            return True

    @contextmanager
    def changing(self, progress: Progress) -> Iterator[None]:
        """Held to install or evict. One at a time, across processes, keeps the accounting of space exact."""
        lock = self.lock("changing")
        if not _try_acquire(lock, seconds=2):
            progress.note("Waiting for another install in this cache to finish.")
            _wait_for(lock)
        try:
            yield
        finally:
            lock.release()

    def lock(self, name: str) -> FileLock:
        return FileLock(self.folder("locks") / f"{name}.lock")

    def _mark_used(self, name: str) -> None:
        with suppress(OSError):
            os.utime(self.environment(name) / MARKER)

    def _leases_lock(self) -> FileLock:
        """Held to take, give up or look at a lease."""
        return self.lock("leases")

    def _is_leased(self, name: str) -> bool:
        """Also removes the leases that killed processes have left."""
        for path in self.folder("locks").glob(f"{name}@*.lease"):
            lock = FileLock(path)
            if not _try_acquire(lock, seconds=0):
                return True
            lock.release()
            path.unlink(missing_ok=True)
        return False


def interpreter(folder: Path) -> Path:
    """In a virtual environment or a conda prefix."""
    choices = [folder / "bin" / "python", folder / "Scripts" / "python.exe", folder / "python.exe"]
    for path in choices:
        if path.exists():
            return path
    return choices[0]


def _wait_for(lock: FileLock) -> None:
    """In short steps, so that a thread other than the main one notices Ctrl-C."""
    while not _try_acquire(lock, seconds=0.2):
        if interrupted.is_set():
            raise KeyboardInterrupt


def _try_acquire(lock: FileLock, seconds: float) -> bool:
    try:
        lock.acquire(timeout=seconds)
    except Timeout:
        return False
    return True


def _read_manifest(path: Path) -> Manifest | None:
    try:
        return Manifest.model_validate_json(path.read_bytes())
    except (OSError, ValueError):
        return None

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
from harness.util.process import interrupted
from harness.util.progress import Progress

MARKER = "torch-repro.json"


@dataclass(frozen=True)
class Installed:
    folder: Path
    manifest: Manifest
    last_used: float


@dataclass(frozen=True)
class Cache:
    root: Path
    cap: int
    keep_free: int

    @classmethod
    def configured(cls, cap: str | None = None) -> "Cache":
        name = "TORCH_REPRO_CACHE_SIZE"
        size = settings.parse_size(cap, "--cache-size") if cap else settings.size_variable(name, "30GB")
        return cls(settings.cache_folder(), size, settings.size_variable("TORCH_REPRO_KEEP_FREE", "5GB"))

    def folder(self, *names: str) -> Path:
        path = self.root.joinpath(*names)
        path.mkdir(parents=True, exist_ok=True)
        return path

    def environment(self, name: str) -> Path:
        return self.root / "envs" / name

    def recall(self, key: str) -> Manifest | None:
        return _read_manifest(self.root / "manifests" / f"{key}.json")

    def remember(self, key: str, manifest: Manifest) -> None:
        write_text(self.root / "manifests" / f"{key}.json", manifest.model_dump_json())

    def mark_ready(self, manifest: Manifest) -> None:
        write_text(self.environment(manifest.folder) / MARKER, manifest.model_dump_json())

    def is_ready(self, name: str) -> bool:
        """False too if the Python that it was built on has since been removed."""
        folder = self.environment(name)
        return (folder / MARKER).is_file() and interpreter(folder).exists()

    def installed(self) -> list[Installed]:
        """The least recently used first."""
        found = []
        for marker in self.root.glob(f"envs/*/{MARKER}"):
            with suppress(OSError):
                if manifest := _read_manifest(marker):
                    found.append(Installed(marker.parent, manifest, marker.stat().st_mtime))
        return sorted(found, key=lambda each: each.last_used)

    @contextmanager
    def lease(self, name: str) -> Iterator[None]:
        """Keeps an environment from being evicted."""
        path = self.folder("locks") / f"{name}@{uuid.uuid4().hex}.lease"
        lock = FileLock(path, thread_local=False)
        with self._gate():
            lock.acquire()
        self._mark_used(name)
        try:
            yield
        finally:
            self._mark_used(name)
            with self._gate():
                lock.release()
                path.unlink(missing_ok=True)

    def in_use(self, name: str) -> bool:
        with self._gate():
            return self._is_leased(name)

    def retire(self, name: str) -> bool:
        """Makes an environment count as not installed, unless it is in use."""
        with self._gate():
            if self._is_leased(name):
                return False
            (self.environment(name) / MARKER).unlink(missing_ok=True)
            return True

    @contextmanager
    def changing(self, progress: Progress) -> Iterator[None]:
        """Held to install or evict. One at a time, across processes, keeps the accounting of space exact."""
        lock = self.lock("changing")
        if not _acquired(lock, 2):
            progress.note("Waiting for another install in this cache to finish.")
            while not _acquired(lock, 0.2):
                if interrupted.is_set():
                    raise KeyboardInterrupt
        try:
            yield
        finally:
            lock.release()

    def lock(self, name: str) -> FileLock:
        return FileLock(self.folder("locks") / f"{name}.lock")

    def _mark_used(self, name: str) -> None:
        with suppress(OSError):
            os.utime(self.environment(name) / MARKER)

    def _gate(self) -> FileLock:
        return self.lock("leases")

    def _is_leased(self, name: str) -> bool:
        for path in self.folder("locks").glob(f"{name}@*.lease"):
            if not _acquired(lock := FileLock(path), 0):
                return True
            lock.release()
            path.unlink(missing_ok=True)
        return False


def interpreter(folder: Path) -> Path:
    """In a virtual environment or a conda prefix."""
    choices = [folder / "bin" / "python", folder / "Scripts" / "python.exe", folder / "python.exe"]
    return next((path for path in choices if path.exists()), choices[0])


def _acquired(lock: FileLock, seconds: float) -> bool:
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

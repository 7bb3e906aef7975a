"""`envs list` and `envs prune`. `envs python` takes pins from published results, so it is in workflows/envs.py."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from fnmatch import fnmatchcase
from pathlib import Path

from harness.core.builds import Column
from harness.environments import disk
from harness.environments.cache import Cache, InstalledEnvironment, interpreter
from harness.util.errors import InputError
from harness.util.progress import Progress


@dataclass(frozen=True)
class ListedEnvironment:
    """A row of `envs list`."""

    column: Column
    interpreter: Path
    # Includes the files that it shares with others.
    byte_count: int
    last_used: datetime
    in_use: bool


@dataclass(frozen=True)
class CacheListing:
    """What `envs list` found."""

    folder: Path
    # Counts shared files once.
    byte_count: int
    cap: int
    # The least recently used first.
    environments: list[ListedEnvironment]


@dataclass(frozen=True)
class PruneResult:
    """What `envs prune` did."""

    # The ids of the environments that are gone, whether named or over the cap.
    removed: list[str]
    freed_bytes: int


def list_cache() -> CacheListing:
    cache = Cache.configured()
    environments = [_listed(environment, cache) for environment in cache.installed()]
    return CacheListing(cache.root, disk.usage(cache.root), cache.cap, environments)


def prune_cache(
    patterns: Sequence[str], *, everything: bool, cache_size: str | None, progress: Progress
) -> PruneResult:
    """Removes the environments that are asked for and not in use, whatever is over the cap, and unused downloads."""
    cache = Cache.configured(cache_size)
    with cache.changing(progress):
        installed = cache.installed()
        bytes_before = disk.usage(cache.root)
        if everything:
            _evict_unless_in_use(installed, cache, progress)
        else:
            for pattern in patterns:
                _evict_unless_in_use(_matching(installed, pattern), cache, progress)
        disk.trim(cache, progress)
        disk.remove_unused_downloads(cache)
        removed = [environment.env for environment in installed if not environment.folder.exists()]
        freed_bytes = max(0, bytes_before - disk.usage(cache.root))
    return PruneResult(removed, freed_bytes)


def _listed(environment: InstalledEnvironment, cache: Cache) -> ListedEnvironment:
    return ListedEnvironment(
        column=environment.manifest.column,
        interpreter=interpreter(environment.folder),
        byte_count=disk.usage(environment.folder),
        last_used=datetime.fromtimestamp(environment.last_used),
        in_use=cache.in_use(environment.name),
    )


def _matching(installed: list[InstalledEnvironment], pattern: str) -> list[InstalledEnvironment]:
    matching = [environment for environment in installed if fnmatchcase(environment.env, pattern.lower())]
    if not matching:
        raise InputError(f"No cached environment is called '{pattern}'. See: torch-repro envs")
    return matching


def _evict_unless_in_use(environments: list[InstalledEnvironment], cache: Cache, progress: Progress) -> None:
    for environment in environments:
        if not disk.evict(cache, environment.name):
            progress.note(f"{environment.env} is in use, so it stays.")

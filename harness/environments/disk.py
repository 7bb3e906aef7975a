"""Keeps the cache under its cap. Whatever removes files here must hold `Cache.changing`."""

import os
import shutil
import uuid
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from harness.environments.cache import MARKER, Cache
from harness.util.errors import NoRoomError
from harness.util.files import remove_tree
from harness.util.progress import Progress
from harness.util.text import size

# The rest is for what comes after an install: bytecode and results.
_FILL = 0.97


def usage(folder: Path) -> int:
    """Bytes on disk, with hard links counted once."""
    return sum(map(_bytes, _file_stats(folder, seen=set())))


def make_room(cache: Cache, unpacked: Mapping[str, int], progress: Progress) -> None:
    """Evicts until files of these sizes fit. A file that an installed environment already has takes no more room."""
    remove_half_built(cache)
    if (whole := sum(unpacked.values())) > cache.cap:
        raise NoRoomError(f"needs about {size(whole)}, and the cache's cap is {size(cache.cap)}. Raise --cache-size.")
    # A full cache has a million files, so it is measured once, and after that only what leaves it.
    used = usage(cache.root)
    while True:
        have = {name for each in cache.installed() for name in each.manifest.setup.files}
        needed = sum(byte_count for name, byte_count in unpacked.items() if name not in have)
        if not (obstacle := _obstacle(cache, used, needed)):
            return
        hopeless = shutil.disk_usage(cache.root).free + used - needed < cache.keep_free
        freed = None if unpacked and hopeless else remove_unused_downloads(cache) or _evict_oldest(cache, progress)
        if freed is None:
            raise NoRoomError(f"needs about {size(needed)}, but {obstacle}")
        used -= freed


def trim(cache: Cache, progress: Progress) -> None:
    """Evicts until the cache is within its limits, or only what is in use is left."""
    with suppress(NoRoomError):
        make_room(cache, {}, progress)


def evict(cache: Cache, name: str) -> bool:
    if not cache.retire(name):
        return False
    remove_tree(cache.environment(name))
    remove_tree(cache.root / "layers" / name)
    return True


def remove_half_built(cache: Cache) -> None:
    for folder in cache.root.glob("envs/*"):
        if not (folder / MARKER).exists():
            evict(cache, folder.name)
    for folder in (*cache.root.glob("downloads/uv/.tmp*"), *cache.root.glob("tmp/*")):
        remove_tree(folder)
    _forget_removed_downloads(cache)


def _forget_removed_downloads(cache: Cache) -> None:
    """uv trusts its pointer to a wheel that came from a URL or a file, and fails if the unpacked files are gone."""
    for root in (*cache.root.glob("downloads/uv/wheels-*"), *cache.root.glob("downloads/uv/sdists-*")):
        for link in [path for path in root.rglob("*") if path.is_symlink() and not path.exists()]:
            for suffix in (".http", ".rev", ""):
                Path(f"{link}{suffix}").unlink(missing_ok=True)


def remove_unused_downloads(cache: Cache) -> int:
    """Removes the unpacked packages that no environment links to, and returns the bytes freed."""
    packages = [*cache.root.glob("downloads/uv/archive-*/*"), *cache.root.glob("downloads/conda/packages/*")]
    unused = [each for each in packages if each.is_dir() and all(stat.st_nlink == 1 for stat in _file_stats(each))]
    freed = sum(map(usage, unused))
    for folder in unused:
        # Moved away first: an installer would take half a package for a whole one.
        folder.rename(cache.folder("tmp") / uuid.uuid4().hex)
    remove_half_built(cache)
    return freed


def _obstacle(cache: Cache, used: int, needed: int) -> str | None:
    free = shutil.disk_usage(cache.root).free
    if free - needed < cache.keep_free:
        return (
            f"the disk has {size(free)} free and {size(cache.keep_free)} must stay so. "
            "Free some space, or move the cache with TORCH_REPRO_CACHE."
        )
    if used + needed > cache.cap * _FILL:
        return f"{size(used)} of the cache's {size(cache.cap)} cannot be evicted now. Raise --cache-size."
    return None


def _evict_oldest(cache: Cache, progress: Progress) -> int | None:
    """The bytes that it shared with nothing. None if every environment is in use."""
    for each in cache.installed():
        folders = (each.folder, cache.root / "layers" / each.folder.name)
        own = sum(_bytes(stat) for folder in folders for stat in _file_stats(folder) if stat.st_nlink == 1)
        if evict(cache, each.folder.name):
            progress.note(f"Evicted {each.manifest.column.env}, the least recently used, to make room.")
            return own
    return None


def _bytes(stat: os.stat_result) -> int:
    return getattr(stat, "st_blocks", 0) * 512 or stat.st_size


def _file_stats(root: Path, seen: set[int] | None = None) -> Iterator[os.stat_result]:
    """With `seen`, each hard-linked file comes once."""
    folders = [str(root)]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                elif seen is None or entry.inode() not in seen:
                    try:
                        stat = os.lstat(entry.path)
                    except OSError:
                        continue
                    if seen is not None and stat.st_nlink > 1:
                        seen.add(entry.inode())
                    yield stat

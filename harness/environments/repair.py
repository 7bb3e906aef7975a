"""Clears away what is damaged, so that installing again gives sound files. Its caller holds `Cache.changing`."""

import logging
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from harness.environments import disk
from harness.environments.cache import Cache
from harness.environments.damage import DamagedFile, describe_damage, is_download_damaged
from harness.environments.inventory import find_damage
from harness.util.errors import InstallError
from harness.util.files import remove_tree

log = logging.getLogger(__name__)

# Runs that started together each hold an environment for as long as they check it.
_SECONDS_TO_WAIT_FOR_OTHERS = 10


def evict_damaged(cache: Cache, name: str, damage: Sequence[DamagedFile]) -> None:
    """Raises InstallError if another run goes on using the environment."""
    discard_downloads_behind(cache, damage)
    deadline = time.monotonic() + _SECONDS_TO_WAIT_FOR_OTHERS
    while not disk.evict(cache, name):
        if time.monotonic() > deadline:
            raise InstallError(
                f"its cached copy is damaged ({describe_damage(damage)}), and another run is using it. "
                "Try again once that has ended."
            )
        time.sleep(0.2)


def discard_downloads_behind(cache: Cache, damage: Sequence[DamagedFile]) -> None:
    """An installed file is a hard link to its download, so a change to one is a change to the other."""
    inodes = set()
    for file in damage:
        with suppress(OSError):
            inodes.add((file.folder / file.path).lstat().st_ino)
    if inodes:
        disk.remove_downloads(cache, [folder for folder in disk.downloads(cache) if disk.holds_any(folder, inodes)])


def discard_damaged_downloads(cache: Cache) -> None:
    """An installer trusts what it has unpacked before."""
    _discard_if_damaged(cache, disk.downloads(cache))


def discard_damaged_additions(cache: Cache) -> None:
    """Looks only at the downloads that a layer could use, which are far fewer files."""
    wheels = [folder for folder in disk.downloads(cache) if not (folder / "info" / "index.json").exists()]
    _discard_if_damaged(cache, [folder for folder in wheels if not (folder / "torch").is_dir()])


def discard_damaged_pythons(cache: Cache) -> None:
    for folder in cache.fetched_pythons():
        if damage := find_damage(folder):
            log.info("discarding the Python in %s, as %s", folder, describe_damage(damage))
            discard_downloads_behind(cache, damage)
            remove_tree(folder)


def _discard_if_damaged(cache: Cache, downloads: Sequence[Path]) -> None:
    damaged = [folder for folder in downloads if is_download_damaged(folder)]
    for folder in damaged:
        log.info("discarding the download in %s, which is damaged", folder)
    disk.remove_downloads(cache, damaged)

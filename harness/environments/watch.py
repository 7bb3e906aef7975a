"""Notices that an environment was damaged after it had been opened."""

import threading
from pathlib import Path

from harness.core.builds import LOCAL, Environment
from harness.environments.cache import Cache
from harness.environments.damage import describe_damage
from harness.environments.inventory import Inventory, take_inventory
from harness.util.errors import InstallError


class DamagedError(InstallError):
    """An environment's files changed while it was in use, so what ran in it says nothing about torch."""


class DamageWatch:
    """Holds the inventories of one environment and its layers. Threads may share it."""

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._inventories: dict[Path, Inventory] = {}
        self._lock = threading.Lock()

    def add(self, environment: Environment) -> None:
        """For one that has just been opened, and so is sound."""
        with self._lock:
            for folder in self._folders_of(environment):
                if folder not in self._inventories:
                    self._inventories[folder] = Inventory.load(folder) or take_inventory(folder)

    def check(self, environment: Environment) -> None:
        """Raises DamagedError if it has changed since it was added."""
        for folder in self._folders_of(environment):
            if damage := self._inventories[folder].changes():
                raise DamagedError(
                    f"the cached environment changed while it was in use ({describe_damage(damage)}). "
                    "The next command will repair it. A script must not write there"
                )

    def _folders_of(self, environment: Environment) -> list[Path]:
        manifest = environment.manifest
        if manifest.column.source == LOCAL:
            return []
        folders = self._cache.folders_of(manifest)
        if environment.base:
            folders.append(environment.python.parents[1])
        return folders

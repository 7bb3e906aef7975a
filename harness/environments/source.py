"""What the provider needs of a place that has torch builds."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from packaging.version import Version

from harness.core.builds import EnvId, Setup
from harness.environments.tools import Detail

Offers = dict[Version, set[str]]


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    file: str
    sha256: str
    download: int
    unpacked: int


@dataclass(frozen=True)
class Plan:
    """Exactly what to install. `lock` is in the source's own format."""

    python: str
    packages: tuple[Package, ...]
    lock: str


class Source(Protocol):
    @property
    def label(self) -> str:
        """What results record: never an address."""

    def key(self, env: EnvId) -> str:
        """Differs between sources that could give different files. Asks no server."""

    def offers(self, build: str, nightly: bool = False) -> Offers:
        """The versions for this platform, each with its Pythons. Raises UnreachableError."""

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> Plan:
        """Raises ConflictError if there is no working set for this Python."""

    def install(self, plan: Plan, folder: Path, detail: Detail) -> None: ...

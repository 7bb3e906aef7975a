"""conda-forge, which has CPU builds for Linux where PyTorch's own index cannot be reached."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from packaging.version import InvalidVersion, Version

from harness.core.builds import EnvId, Setup
from harness.core.torch_facts import safe_ceilings
from harness.environments import settings, tools
from harness.environments.cache import Cache
from harness.environments.source import Offers, Package, Plan
from harness.util.errors import ConflictError, InstallError, UnreachableError
from harness.util.files import digest

_COMPANIONS = ("numpy", "setuptools")
_ERA_MS = 7 * 24 * 3600 * 1000
_UNPACKS_TO = 5.5


class CondaForge:
    label = "conda-forge"

    def __init__(self, cache: Cache) -> None:
        self._cache = cache
        self._listed: list[dict[str, Any]] | UnreachableError | None = None

    def key(self, env: EnvId) -> str:
        return digest([self.label, settings.conda_channel()])

    def offers(self, build: str, nightly: bool = False) -> Offers:
        found: Offers = {}
        for version, record in self._records("pytorch") if build == "cpu" and not nightly else ():
            if match := re.match(r"cpu.*py3(\d+)", record["build"]):
                found.setdefault(version, set()).add(f"3.{match[1]}")
        return found

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> Plan:
        for specs in self._attempts(env.version, python, pins):
            with suppress(ConflictError):
                records = tools.conda(self._cache, {"do": "solve", "specs": specs})
                packages = tuple(sorted(map(_package, records), key=lambda package: package.name))
                return Plan(python, packages, json.dumps([_exact_spec(package.file) for package in packages]))
        raise ConflictError("it cannot be installed with a matching torchvision")

    def install(self, plan: Plan, folder: Path, detail: tools.Detail) -> None:
        detail("downloading and linking")
        tools.conda(self._cache, {"do": "install", "specs": json.loads(plan.lock), "prefix": str(folder)})

    def _attempts(self, version: Version, python: str, pins: Setup | None) -> Iterator[list[str]]:
        if pins:
            yield [_exact_spec(file) for file in pins.files]
        wanted = [f"python {python}.*", f"pytorch =={version} cpu*", f"torchvision {_torchvision(version)} cpu*"]
        numpy, setuptools = (self._of_its_day(name, version) for name in _COMPANIONS)
        yield [*wanted, numpy, setuptools]
        # The matching torchvision was sometimes built months later, against a later numpy.
        yield [*wanted, "numpy", setuptools, *safe_ceilings(version)]
        yield [*wanted, *_COMPANIONS, *safe_ceilings(version)]

    def _of_its_day(self, name: str, version: Version) -> str:
        built = min(record.get("timestamp", 0) for each, record in self._records("pytorch") if each == version)
        then = [each for each, record in self._records(name) if record.get("timestamp", 0) <= built + _ERA_MS]
        return f"{name} <={max(then)}" if then else name

    def _records(self, name: str) -> Iterator[tuple[Version, dict[str, Any]]]:
        if self._listed is None:
            try:
                self._listed = tools.conda(self._cache, {"do": "list", "names": ["pytorch", *_COMPANIONS]})
            except InstallError as error:
                self._listed = UnreachableError(str(error))
        if isinstance(self._listed, UnreachableError):
            raise self._listed
        for record in self._listed or ():
            with suppress(InvalidVersion):
                if record["name"] == name:
                    yield Version(record["version"]), record


def _torchvision(version: Version) -> str:
    """conda-forge also builds a torchvision against the torch before its own, so the solver must be told."""
    if version >= Version("2.15"):
        return "*"
    return f"0.{version.minor + (1 if version.major == 1 else 15)}.*"


def _package(record: dict[str, Any]) -> Package:
    download = record.get("size") or 0
    name, version, file = record["name"], record["version"], record["fn"]
    return Package(name, version, file, record.get("sha256") or "", download, int(download * _UNPACKS_TO))


def _exact_spec(file: str) -> str:
    name, version, build = file.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    return f"{name} =={version} {build}"

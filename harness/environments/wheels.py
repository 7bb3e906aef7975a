"""The sources that serve wheels: PyPI, PyTorch's own index, and an index or a folder that the user names."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from packaging.version import Version

from harness.core.builds import EnvId, Setup
from harness.core.torch_facts import belongs_to_torch, safe_ceilings
from harness.environments import settings
from harness.environments.index import Listings, Wheel, default_index, local_folder
from harness.environments.resolver import Resolver
from harness.environments.source import Offers, Plan
from harness.environments.tools import Detail
from harness.util import host
from harness.util.errors import ConflictError, UnreachableError
from harness.util.files import digest, stamp

# Inductor and Triton import setuptools without always declaring it.
_COMPANIONS = ["numpy", "setuptools"]
# Earlier torchvisions do not pin torch, so a resolver would fall back on them.
_TORCHVISION = "torchvision>=0.11"
_ERA = timedelta(days=7)
_SMALLEST_CUDA_WHEEL = 300_000_000
# The CUDA version of PyPI's Linux wheels, from each release on.
_DEFAULT_CUDA = {"1.10": 102, "1.13": 117, "2.1": 121, "2.5": 124, "2.7": 126, "2.8": 128, "2.11": 130}


@dataclass(frozen=True)
class WheelSource(ABC):
    listings: Listings
    resolver: Resolver

    @abstractmethod
    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]: ...

    def offers(self, build: str, nightly: bool = False) -> Offers:
        found: Offers = {}
        for wheel in self.wheels("torch", build, nightly):
            if wheel.pythons and wheel.version.is_devrelease == nightly:
                found.setdefault(wheel.release, set()).update(wheel.pythons)
        return found

    def install(self, plan: Plan, folder: Path, detail: Detail) -> None:
        self.resolver.install(plan, folder, detail)


class PyPI(WheelSource):
    label = "pypi"

    def key(self, env: EnvId) -> str:
        return digest([self.label, settings.configured_index()])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        return [wheel for wheel in self.listings.wheels(default_index(), project) if _build_on_pypi(wheel) == build]

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> Plan:
        requirements = [f"torch=={env.version}", _TORCHVISION, *_COMPANIONS]
        if pins:
            with suppress(ConflictError):
                return self.resolver.resolve(python, requirements, _exactly(pins.packages), [], pins.files)
        # A release is dated by its first file: some get more files weeks later.
        listed = self.listings.wheels(default_index(), "torch")
        if times := [wheel.uploaded for wheel in listed if wheel.release == env.version and wheel.uploaded]:
            with suppress(ConflictError):
                cutoff = (min(times) + _ERA).isoformat()
                return self.resolver.resolve(python, requirements, [], ["--exclude-newer", cutoff])
        return self.resolver.resolve(python, requirements, safe_ceilings(env.version), [])


class _BesidePyPI(WheelSource):
    """Takes torch and torchvision from here, and pins the rest from PyPI, whose upload times can be trusted."""

    @abstractmethod
    def _address(self, wheel: Wheel) -> str:
        """The index that has this wheel's own dependencies."""

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> Plan:
        nightly = env.version.is_devrelease
        fitting = [each for each in self.wheels("torch", env.build, nightly) if python in each.pythons]
        torch = min((each for each in fitting if each.release == env.version), key=_distance_from_default)
        era = pins.packages if pins else self._era(env, python)
        constraints = _exactly({name: version for name, version in era.items() if not belongs_to_torch(name)})
        options, companions = self._where_to_look(self._address(torch))
        problem = ConflictError("no matching torchvision")
        for vision in self._torchvisions(env, torch, python, era.get("torchvision")):
            requirements = [_direct("torch", torch), *([_direct("torchvision", vision)] if vision else []), *companions]
            for bounds in ([constraints] if constraints else []) + [safe_ceilings(env.version)]:
                try:
                    return self.resolver.resolve(python, requirements, bounds, options)
                except ConflictError as error:
                    problem = error
        raise problem

    def _era(self, env: EnvId, python: str) -> dict[str, str]:
        pypi = PyPI(self.listings, self.resolver)
        with suppress(UnreachableError, ConflictError):
            if any(python in pypi.offers(build).get(env.version, ()) for build in ("cpu", "cuda")):
                return {package.name: package.version for package in pypi.plan(env, python, None).packages}
        return {}

    def _where_to_look(self, address: str) -> tuple[list[str], list[str]]:
        """uv's options, and the companions that can be had."""
        folder = local_folder(address)
        flat = folder is not None and not (folder / "torch" / "index.html").is_file()
        with suppress(UnreachableError):
            self.listings.wheels(default_index(), "torch")
            here = ["--find-links" if flat else "--index", address]
            return [*here, "--index-strategy", "unsafe-best-match"], _COMPANIONS
        here = ["--no-index", "--find-links", address] if flat else ["--default-index", address]
        return here, [name for name in _COMPANIONS if self.listings.wheels(address, name)]

    def _torchvisions(self, env: EnvId, torch: Wheel, python: str, pinned: str | None) -> Iterator[Wheel | None]:
        """The likeliest first; the resolver knows which one really fits. A source need not have any."""
        nightly = env.version.is_devrelease
        listed = [
            each
            for each in self.wheels("torchvision", env.build, nightly)
            if python in each.pythons and each.variant in (torch.variant, "") and each.version.is_devrelease == nightly
        ]
        if nightly:
            # A night's torchvision is built on that night's torch, or on the one before.
            later = [each for each in listed if (each.version.dev or 0) >= (torch.version.dev or 0)]
            yield from sorted(later, key=lambda each: each.version.dev or 0)[:2]
        elif exact := [each for each in listed if pinned and each.version.public == Version(pinned).public]:
            yield from exact
        else:
            modern = [each for each in listed if each.release >= Version("0.11")]
            yield from sorted(modern, key=lambda each: each.version, reverse=True)
        yield None


class PyTorchIndex(_BesidePyPI):
    label = "pytorch"

    def key(self, env: EnvId) -> str:
        return digest([self.label, settings.pytorch_index()])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        # The top folder lists every variant, which is what `cuda` has to choose from.
        listed = self.listings.wheels(_pytorch_folder("" if build == "cuda" else build, nightly), project)
        return [wheel for wheel in listed if _is_variant(wheel, build) or (not wheel.variant and build != "cuda")]

    def _address(self, wheel: Wheel) -> str:
        return _pytorch_folder(wheel.variant or "cpu", wheel.version.is_devrelease)


@dataclass(frozen=True)
class NamedIndex(_BesidePyPI):
    address: str
    label = "custom"

    def key(self, env: EnvId) -> str:
        """A wheel in a folder can be rebuilt under the same name."""
        folder = local_folder(self.address)
        files = sorted(folder.glob(f"torch-{env.version}[-+]*.whl")) if folder else []
        return digest([self.address, *map(stamp, files)])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        """A wheel that does not name its build is taken at the user's word, and checked after installing."""
        listed = self.listings.wheels(self.address, project)
        return [
            wheel for wheel in listed if _is_variant(wheel, build) or not re.match("cpu|cu|rocm|xpu", wheel.variant)
        ]

    def _address(self, wheel: Wheel) -> str:
        return self.address


def _pytorch_folder(build: str, nightly: bool) -> str:
    return "/".join(filter(None, [settings.pytorch_index(), "nightly" if nightly else "", build]))


def _build_on_pypi(wheel: Wheel) -> str:
    if host.SYSTEM != "linux":
        return "cpu"
    return "cuda" if host.MACHINE == "x86_64" or (wheel.size or 0) > _SMALLEST_CUDA_WHEEL else "cpu"


def _is_variant(wheel: Wheel, build: str) -> bool:
    return re.fullmatch(r"cu\d+" if build == "cuda" else build, wheel.variant) is not None


def _distance_from_default(wheel: Wheel) -> tuple[bool, int]:
    """Orders CUDA variants: the release's default one, then later ones, then earlier ones."""
    known = [number for since, number in _DEFAULT_CUDA.items() if Version(since).release <= wheel.version.release]
    if not known or not _is_variant(wheel, "cuda"):
        return not wheel.variant, 0
    gap = int(wheel.variant[2:]) - known[-1]
    return gap < 0, abs(gap)


def _direct(name: str, wheel: Wheel) -> str:
    return f"{name} @ {wheel.url}" + (f"#sha256={wheel.sha256}" if wheel.sha256 else "")


def _exactly(packages: dict[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in packages.items()]

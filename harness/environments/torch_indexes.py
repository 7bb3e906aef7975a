"""PyTorch's own index, and an index or a folder that the user names, as sources of builds."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from packaging.version import Version

from harness.core.builds import EnvId, Setup
from harness.core.torch_facts import (
    COMPANION_PACKAGES,
    OLDEST_TORCHVISION,
    belongs_to_torch,
    default_cuda,
    safe_ceilings,
)
from harness.environments import settings
from harness.environments.index import Wheel, default_index, is_flat_folder, local_folder
from harness.environments.plan import InstallPlan
from harness.environments.pypi import packages_of_its_day
from harness.environments.resolver import WheelRequest, exact_versions
from harness.environments.wheel_source import WheelSource
from harness.util.errors import UnreachableError
from harness.util.files import digest, stamp

_NAMES_A_BUILD = re.compile("cpu|cu|rocm|xpu")


@dataclass(frozen=True)
class _DependencySearch:
    """Where uv looks for everything but torch and torchvision."""

    options: Sequence[str]
    # Those of the companion packages that can be had there.
    companions: Sequence[str]


class TorchIndex(WheelSource):
    """Takes torch and torchvision from an index, and pins the rest from PyPI, whose upload times can be trusted."""

    @abstractmethod
    def dependency_index(self, torch: Wheel) -> str:
        """The address of the index that has this wheel's own dependencies."""

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> InstallPlan:
        torch = self._torch_wheel(env, python)
        versions = pins.packages if pins else packages_of_its_day(self.context, env.version, python)
        torchvisions = self._torchvision_wheels(env, torch, python, versions.get("torchvision"))
        requests = self._requests(torch, torchvisions, versions)
        return self.context.resolver.resolve_first(python, requests)

    def _torch_wheel(self, env: EnvId, python: str) -> Wheel:
        listed = self.wheels("torch", env.build, env.version.is_devrelease)
        fitting = [wheel for wheel in listed if python in wheel.pythons and wheel.release == env.version]
        return min(fitting, key=_distance_from_default)

    def _torchvision_wheels(self, env: EnvId, torch: Wheel, python: str, pinned: str | None) -> list[Wheel]:
        """The likeliest first; the resolver knows which one really fits."""
        nightly = env.version.is_devrelease
        fitting = []
        for wheel in self.wheels("torchvision", env.build, nightly):
            same_build = wheel.variant in (torch.variant, "")
            if same_build and python in wheel.pythons and wheel.version.is_devrelease == nightly:
                fitting.append(wheel)
        if nightly:
            return _nightlies_built_on(torch, fitting)
        return _of_version(fitting, pinned) or _newest_first(fitting)

    def _requests(self, torch: Wheel, torchvisions: list[Wheel], versions: dict[str, str]) -> Iterator[WheelRequest]:
        """Each torchvision in turn, and then none, as an index need not have any."""
        search = self._dependency_search(self.dependency_index(torch))
        pinned = {name: version for name, version in versions.items() if not belongs_to_torch(name)}
        for torchvision in [*torchvisions, None]:
            requirements = [_direct_requirement("torch", torch)]
            if torchvision:
                requirements.append(_direct_requirement("torchvision", torchvision))
            requirements += search.companions
            if pinned:
                yield WheelRequest("the pinned versions", requirements, exact_versions(pinned), search.options)
            yield WheelRequest("the newest packages", requirements, safe_ceilings(torch.release), search.options)

    def _dependency_search(self, address: str) -> _DependencySearch:
        flat = is_flat_folder(address, "torch")
        if self._pypi_answers():
            option = "--find-links" if flat else "--index"
            return _DependencySearch([option, address, "--index-strategy", "unsafe-best-match"], COMPANION_PACKAGES)
        options = ["--no-index", "--find-links", address] if flat else ["--default-index", address]
        companions = [name for name in COMPANION_PACKAGES if self.context.listings.wheels(address, name)]
        return _DependencySearch(options, companions)

    def _pypi_answers(self) -> bool:
        try:
            self.context.listings.wheels(default_index(), "torch")
        except UnreachableError:
            return False
        return True


class PyTorchIndex(TorchIndex):
    """PyTorch's own index, which has a folder for each build."""

    def key(self, env: EnvId) -> str:
        return digest([self.label, settings.pytorch_index()])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        if build == "cuda":
            # The top folder lists every variant, which is what `cuda` has to choose from.
            listed = self.context.listings.wheels(_top_folder(nightly), project)
            return [wheel for wheel in listed if _is_variant(wheel, build)]
        listed = self.context.listings.wheels(f"{_top_folder(nightly)}/{build}", project)
        return [wheel for wheel in listed if _is_variant(wheel, build) or not wheel.variant]

    def dependency_index(self, torch: Wheel) -> str:
        build = torch.variant or "cpu"
        return f"{_top_folder(torch.version.is_devrelease)}/{build}"


class NamedIndex(TorchIndex):
    """The index or the folder of wheels that --index names."""

    def key(self, env: EnvId) -> str:
        """A wheel in a folder can be rebuilt under the same name."""
        address = self.context.named_index
        folder = local_folder(address)
        files = sorted(folder.glob(f"torch-{env.version}[-+]*.whl")) if folder else []
        stamps = [stamp(file) for file in files]
        return digest([address, *stamps])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        """A wheel that does not name its build is taken at the user's word, and checked after installing."""
        listed = self.context.listings.wheels(self.context.named_index, project)
        return [wheel for wheel in listed if _is_variant(wheel, build) or not _NAMES_A_BUILD.match(wheel.variant)]

    def dependency_index(self, torch: Wheel) -> str:
        return self.context.named_index


def _top_folder(nightly: bool) -> str:
    index = settings.pytorch_index()
    return f"{index}/nightly" if nightly else index


def _is_variant(wheel: Wheel, build: str) -> bool:
    if build == "cuda":
        return re.fullmatch(r"cu\d+", wheel.variant) is not None
    return wheel.variant == build


def _distance_from_default(wheel: Wheel) -> tuple[bool, int]:
    """A sort key: the release's default CUDA variant, then later ones, then earlier ones. Unlabelled wheels last."""
    default = default_cuda(wheel.version)
    if default is None or not _is_variant(wheel, "cuda"):
        return not wheel.variant, 0
    gap = int(wheel.variant.removeprefix("cu")) - default
    return gap < 0, abs(gap)


def _nightlies_built_on(torch: Wheel, torchvisions: list[Wheel]) -> list[Wheel]:
    """A night's torchvision is built on that night's torch, or on the one before."""
    later = [wheel for wheel in torchvisions if _night(wheel) >= _night(torch)]
    return sorted(later, key=_night)[:2]


def _night(wheel: Wheel) -> int:
    return wheel.version.dev or 0


def _of_version(wheels: list[Wheel], version: str | None) -> list[Wheel]:
    if not version:
        return []
    return [wheel for wheel in wheels if wheel.version.public == Version(version).public]


def _newest_first(torchvisions: list[Wheel]) -> list[Wheel]:
    usable = [wheel for wheel in torchvisions if wheel.release >= OLDEST_TORCHVISION]
    return sorted(usable, key=lambda wheel: wheel.version, reverse=True)


def _direct_requirement(name: str, wheel: Wheel) -> str:
    if wheel.sha256:
        return f"{name} @ {wheel.url}#sha256={wheel.sha256}"
    return f"{name} @ {wheel.url}"

"""PyPI as a source of builds. Its upload times can be trusted, so it also tells the packages of a release's day."""

import logging
from collections.abc import Iterator
from datetime import datetime

from packaging.version import Version

from harness.core.builds import EnvId, Setup
from harness.core.torch_facts import COMPANION_PACKAGES, OLDEST_TORCHVISION, safe_ceilings
from harness.environments import settings
from harness.environments.index import Wheel, default_index
from harness.environments.plan import RELEASE_DAY_MARGIN, InstallPlan
from harness.environments.resolver import WheelRequest, exact_versions
from harness.environments.source_context import SourceContext
from harness.environments.wheel_source import WheelSource
from harness.util import host
from harness.util.errors import ConflictError, UnreachableError
from harness.util.files import digest

log = logging.getLogger(__name__)

_SMALLEST_CUDA_WHEEL = 300_000_000


class PyPI(WheelSource):
    """PyPI, or the mirror of it that the user has configured."""

    def key(self, env: EnvId) -> str:
        return digest([self.label, settings.configured_index()])

    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        listed = self.context.listings.wheels(default_index(), project)
        return [wheel for wheel in listed if _build_of(wheel) == build]

    def plan(self, env: EnvId, python: str, pins: Setup | None) -> InstallPlan:
        requests = _requests(self.context, env.version, pins)
        return self.context.resolver.resolve_first(python, requests)


def packages_of_its_day(context: SourceContext, release: Version, python: str) -> dict[str, str]:
    """The versions that the release resolves to on PyPI, by package name. Empty if PyPI cannot tell."""
    try:
        if not _has_release(context, release, python):
            log.info("PyPI has no torch %s for Python %s to take pins from", release, python)
            return {}
        log.info("taking pins from torch %s on PyPI", release)
        plan = context.resolver.resolve_first(python, _requests(context, release, pins=None))
    except (UnreachableError, ConflictError) as error:
        log.info("PyPI gives no pins for torch %s: %s", release, error)
        return {}
    return plan.versions


def _requests(context: SourceContext, release: Version, pins: Setup | None) -> Iterator[WheelRequest]:
    """The most faithful first."""
    requirements = [f"torch=={release}", f"torchvision>={OLDEST_TORCHVISION}", *COMPANION_PACKAGES]
    if pins:
        constraints = exact_versions(pins.packages)
        yield WheelRequest("the recorded versions", requirements, constraints, preferred_files=pins.files)
    first_upload = _first_upload(context, release)
    if first_upload:
        cutoff = first_upload + RELEASE_DAY_MARGIN
        options = ["--exclude-newer", cutoff.isoformat()]
        yield WheelRequest(f"the packages of {cutoff.date()}", requirements, options=options)
    yield WheelRequest("the newest packages", requirements, safe_ceilings(release))


def _first_upload(context: SourceContext, release: Version) -> datetime | None:
    """A release is dated by its first file: some get more files weeks later."""
    times = []
    for wheel in _torch_wheels(context):
        if wheel.release == release and wheel.uploaded:
            times.append(wheel.uploaded)
    return min(times, default=None)


def _has_release(context: SourceContext, release: Version, python: str) -> bool:
    """In any build."""
    wheels = [wheel for wheel in _torch_wheels(context) if not wheel.version.is_devrelease]
    return any(python in wheel.pythons and wheel.release == release for wheel in wheels)


def _torch_wheels(context: SourceContext) -> list[Wheel]:
    return context.listings.wheels(default_index(), "torch")


def _build_of(wheel: Wheel) -> str:
    """PyPI's wheels do not name their build."""
    if host.SYSTEM != "linux":
        return "cpu"
    if host.MACHINE == "x86_64":
        return "cuda"
    if wheel.size and wheel.size > _SMALLEST_CUDA_WHEEL:
        return "cuda"
    return "cpu"

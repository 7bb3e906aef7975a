"""What the sources that serve wheels have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

from harness.environments.index import Wheel
from harness.environments.plan import InstallPlan, Offers, ShowDetail
from harness.environments.source_context import SourceContext


@dataclass(frozen=True)
class WheelSource(ABC):
    """The base of a source whose builds are wheels, which uv installs. A subclass adds `key` and `plan`."""

    label: str
    context: SourceContext

    @abstractmethod
    def wheels(self, project: str, build: str, nightly: bool = False) -> list[Wheel]:
        """Those that belong to the build, whichever platform they are for."""

    def offers(self, build: str, nightly: bool = False) -> Offers:
        offers: Offers = {}
        for wheel in self.wheels("torch", build, nightly):
            if wheel.pythons and wheel.version.is_devrelease == nightly:
                offers.setdefault(wheel.release, set()).update(wheel.pythons)
        return offers

    def install(self, plan: InstallPlan, folder: Path, show_detail: ShowDetail) -> None:
        self.context.resolver.install(plan, folder, show_detail)

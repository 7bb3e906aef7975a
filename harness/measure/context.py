"""What all the measurements of one command share."""

from dataclasses import dataclass, field, replace
from typing import Any

from harness.environments.cache import Cache
from harness.environments.provider import Provider
from harness.environments.sources import Sources
from harness.execution.machine_lock import MachineLock
from harness.measure.settings import Settings
from harness.util.progress import Progress


@dataclass(frozen=True)
class MeasureContext:
    """Where builds come from, and how scripts are run. MeasureOptions makes one from a command's options."""

    provider: Provider
    settings: Settings
    machine_lock: MachineLock = field(default_factory=MachineLock)

    @property
    def progress(self) -> Progress:
        return self.provider.progress

    @property
    def cache(self) -> Cache:
        return self.provider.cache

    @property
    def sources(self) -> Sources:
        return self.provider.sources

    def with_settings(self, **changes: Any) -> "MeasureContext":
        return replace(self, settings=replace(self.settings, **changes))

    def with_sources(self, sources: Sources) -> "MeasureContext":
        return replace(self, provider=replace(self.provider, sources=sources))

    def restricted_to(self, source: str) -> "MeasureContext":
        """Takes builds only from the source with that label."""
        return self.with_sources(self.sources.restricted_to(source))

"""What every source of builds is given to work with."""

from dataclasses import dataclass

from harness.environments.cache import Cache
from harness.environments.index import Listings
from harness.environments.resolver import WheelResolver


@dataclass(frozen=True)
class SourceContext:
    """Shared by the sources of one command, so that no page is asked for twice."""

    cache: Cache
    listings: Listings
    resolver: WheelResolver
    # The address that --index gave. Empty without it.
    named_index: str

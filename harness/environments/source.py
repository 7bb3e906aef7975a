"""Another address of `Offers`, for candidates.py. What a source must do is in sources.py."""

from harness.environments.plan import Offers

__all__ = ["Offers"]

"""Chooses the source and the Python of an environment that has to be installed."""

import logging
from collections.abc import Callable
from dataclasses import dataclass

from harness.core.builds import EnvId, Setup
from harness.environments.plan import InstallPlan, Offers
from harness.environments.pythons import ranked
from harness.environments.sources import TITLES, BuildSource, Sources
from harness.util import host
from harness.util.errors import ConflictError, UnavailableError, UnreachableError

log = logging.getLogger(__name__)

# The recorded setup of the environment, from a source and on a Python, if there is one.
FindPins = Callable[[BuildSource, str], Setup | None]


@dataclass(frozen=True)
class SourcedPlan:
    """A plan, with the source that made it and can install it."""

    source: BuildSource
    plan: InstallPlan


def choose_plan(env: EnvId, sources: Sources, find_pins: FindPins) -> SourcedPlan:
    """From the first source that can give the environment, on the best Python that resolves there."""
    nightly = env.version.is_devrelease
    reasons = []
    all_answered = True
    for source in sources.for_build(env.build, nightly):
        offers = sources.offers(source, env.build, nightly)
        if offers is None:
            all_answered = False
            reasons.append(f"{TITLES[source.label]} cannot be reached")
            continue
        try:
            return SourcedPlan(source, _plan_from(source, offers, env, find_pins))
        except UnavailableError as reason:
            log.info("%s: %s", env, reason)
            reasons.append(str(reason))
    if not all_answered:
        raise UnreachableError("; ".join(reasons))
    raise UnavailableError(f"no such build for {host.PLATFORM}: {'; '.join(reasons)}")


def _plan_from(source: BuildSource, offers: Offers, env: EnvId, find_pins: FindPins) -> InstallPlan:
    """Raises UnavailableError with the reason why this source cannot give the environment."""
    title = TITLES[source.label]
    conflict = ""
    for python in _pythons_to_try(title, offers, env):
        log.info("%s: trying %s on Python %s", env, title, python)
        try:
            return source.plan(env, python, find_pins(source, python))
        except ConflictError as error:
            conflict = str(error).rstrip(".")
    raise UnavailableError(f"on {title}, {conflict}")


def _pythons_to_try(title: str, offers: Offers, env: EnvId) -> list[str]:
    """The best first. Raises UnavailableError if there is none."""
    pythons = ranked(offers.get(env.version, ()), env.version)
    if not pythons:
        raise UnavailableError(f"{title} does not have it")
    if not env.python:
        return pythons
    if env.python not in pythons:
        raise UnavailableError(f"{title} has it for Python {', '.join(pythons)} only")
    return [env.python]

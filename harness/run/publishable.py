"""A published result is of a repro as its repro.yaml has it: with its own limits, variables and packages."""

from collections.abc import Sequence

from harness.catalog.subject import Subject
from harness.measure.settings import DEFAULT_MEMORY, DEFAULT_SECONDS, Settings


def why_not_publishable(subjects: Sequence[Subject], settings: Settings) -> str | None:
    """The remedy, if these settings would run any of the subjects otherwise."""
    if settings.variables or settings.requirements:
        return "Move --setenv and --with into repro.yaml."
    own_limits = {subject.needs.timeout or DEFAULT_SECONDS for subject in subjects}
    if settings.seconds and own_limits != {settings.seconds}:
        return "Leave out --timeout, or move it into repro.yaml as `timeout`."
    if settings.memory != DEFAULT_MEMORY:
        return "Leave out --memory."
    if settings.sandbox:
        return "Leave out --sandbox, which takes away the network, the GPU and most of the disk."
    return None

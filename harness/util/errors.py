"""The one error family. Every message names the culprit and the remedy."""

from collections.abc import Iterable
from difflib import get_close_matches

_MOST_CHOICES = 20


class HarnessError(Exception):
    """The work could not be done."""

    exit_code = 3


class InputError(HarnessError):
    """A file or an argument has to be corrected."""

    exit_code = 2


class UnavailableError(HarnessError):
    """Every source answered, and none has this build for this platform."""


class UnreachableError(HarnessError):
    """A source did not answer, so nobody knows whether it has the build."""


class SilenceError(UnreachableError):
    """The host itself did not answer."""


class InstallError(HarnessError):
    """The build exists, but no sound environment came of it."""


class ConflictError(InstallError):
    """The packages asked for cannot be had together."""


class NoRoomError(InstallError):
    """The environment does not fit, even with everything unused evicted."""


def near_miss(word: str, choices: Iterable[str]) -> str:
    """The remedy for a name that is not among the choices."""
    known = sorted(choices)
    close = get_close_matches(word.lower(), known, n=1)
    if close:
        return f"Did you mean '{close[0]}'?"
    if len(known) > _MOST_CHOICES:
        known = [*known[:_MOST_CHOICES], "..."]
    return f"Choose from: {', '.join(known)}."

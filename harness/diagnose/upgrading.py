"""Whether another release of torch would help with a known failure."""

from dataclasses import dataclass

from packaging.version import Version

from harness.history.known import KnownRepro


@dataclass(frozen=True)
class FailureNotMeasured:
    """The repro has not been seen to fail on any release."""


@dataclass(frozen=True)
class PassesOnYourRelease:
    """The log may show another failure with the same message."""

    yours: list[str]


@dataclass(frozen=True)
class UpgradeHelps:
    fixed_in: list[str]


@dataclass(frozen=True)
class CauseInYourCode:
    last_failing: Version


@dataclass(frozen=True)
class CauseInYourSetup:
    last_failing: Version


@dataclass(frozen=True)
class UpgradeDoesNotHelp:
    last_failing: Version
    # All of them are older.
    passing: list[str]


UpgradeAdvice = (
    FailureNotMeasured | PassesOnYourRelease | UpgradeHelps | CauseInYourCode | CauseInYourSetup | UpgradeDoesNotHelp
)


def upgrade_advice(repro: KnownRepro, yours: list[str]) -> UpgradeAdvice:
    """`yours` holds the releases that the log can have come from."""
    if not repro.failing:
        return FailureNotMeasured()
    if repro.passes_on(yours):
        return PassesOnYourRelease(yours)
    last_failing = max(Version(release) for release in repro.failing)
    fixed_in = [release for release in repro.passing if Version(release) > last_failing]
    if fixed_in:
        return UpgradeHelps(fixed_in)
    if repro.nature == "misuse":
        return CauseInYourCode(last_failing)
    if repro.nature == "environment":
        return CauseInYourSetup(last_failing)
    return UpgradeDoesNotHelp(last_failing, repro.passing)

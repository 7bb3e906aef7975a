"""`--good`, `--bad` and `--build`, as `bisect` and `explain` take them."""

import re
from dataclasses import dataclass

from packaging.version import Version

from harness.core.versions import parse_build, parse_version
from harness.util.errors import InputError


@dataclass(frozen=True)
class Bounds:
    """The versions that the user says pass and fail, and the build to compare them in. Any may be missing."""

    good: Version | None = None
    bad: Version | None = None
    build: str = ""
    # The `cu118` of a bound such as 2.3.0+cu118. It is favoured where it can be reached.
    favoured_build: str = ""

    @classmethod
    def parse(cls, good: str | None, bad: str | None, build: str | None = None) -> "Bounds":
        good_version = _parse_bound(good)
        bad_version = _parse_bound(bad)
        if good_version and good_version == bad_version:
            raise InputError(f"--good and --bad are both {good_version}. Give two versions.")
        favoured_build = _build_named_in(bad) or _build_named_in(good)
        return cls(good_version, bad_version, parse_build_option(build), favoured_build)

    @property
    def versions(self) -> list[Version]:
        """Those that were given, the good one first."""
        return [version for version in (self.good, self.bad) if version]

    @property
    def builds(self) -> list[str]:
        """The builds to choose from."""
        if self.build:
            return [self.build]
        builds = ["cpu", "cuda"]
        if self.favoured_build and self.favoured_build not in builds:
            builds.append(self.favoured_build)
        return builds


def parse_build_option(text: str | None) -> str:
    if not text:
        return ""
    try:
        return parse_build(text)
    except ValueError as error:
        raise InputError(f"--build: {error}") from None


def _parse_bound(text: str | None) -> Version | None:
    if not text:
        return None
    without_build = re.sub(r"-(cpu|cuda|cu\d+)$", "", text)
    try:
        return parse_version(without_build)
    except ValueError as error:
        raise InputError(str(error)) from None


def _build_named_in(text: str | None) -> str:
    match = re.search(r"[-+](cpu|cuda|cu\d+)\b", (text or "").lower())
    return match[1] if match else ""

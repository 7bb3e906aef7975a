"""Torch versions, builds and ranges, as people write them. Bad text raises ValueError with the remedy."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import groupby

from packaging.specifiers import InvalidSpecifier, Specifier, SpecifierSet
from packaging.version import InvalidVersion, Version


def parse_version(text: str) -> Version:
    """`2.3`, `v2.3.0+cu118` and `2.3.0.post100` are all 2.3.0. A nightly keeps its date, a candidate its number."""
    try:
        version = Version(text)
    except InvalidVersion:
        raise ValueError(f"'{text}' is not a torch version. Write one like 2.3.1.") from None
    pre = "".join(map(str, version.pre or ()))
    dev = "" if version.dev is None else f".dev{version.dev}"
    return Version(f"{version.major}.{version.minor}.{version.micro}{pre}{dev}")


@cache
def bare(version: Version) -> Version:
    """The release that a version is, or leads up to."""
    return Version(f"{version.major}.{version.minor}.{version.micro}")


def parse_build(text: str) -> str:
    if not re.fullmatch(r"cpu|cuda|cu\d{2,3}", text.lower()):
        raise ValueError(f"'{text}' is not a build. Write cpu, cuda, or a CUDA version like cu118.")
    return text.lower()


def parse_python(text: str) -> str:
    if not re.fullmatch(r"3\.([89]|[1-9]\d)", text):
        raise ValueError(f"'{text}' is not a Python that the harness can use. Write one like \"3.11\", from 3.8 on.")
    return text


def check_torch_range(text: str) -> str:
    for specifier in _specifiers(text, example=">=2.0,<2.1"):
        _refuse_missed_patches(specifier)
    return text


def check_python_range(text: str) -> str:
    for specifier in _specifiers(text, example=">=3.12"):
        version = Version(specifier.version.removesuffix(".*"))
        if len(version.release) > 2:
            raise ValueError(f"'{text}': Pythons are compared by their first two numbers. Leave out the third.")
    return text


def in_ranges(version: Version, ranges: Iterable[str]) -> bool:
    return any(_in_range(version, text) for text in ranges)


def ranges(versions: Iterable[Version], releases: Iterable[Version]) -> str:
    """Joins versions into a range only where none of the releases is left out between them."""
    listed = set(versions)
    parts: list[str] = []
    for is_listed, group in groupby(releases, key=lambda release: release in listed):
        neighbours = [str(release) for release in group]
        if is_listed and len(neighbours) > 2:
            parts.append(f"{neighbours[0]} to {neighbours[-1]}")
        elif is_listed:
            parts += neighbours
    return ", ".join(parts)


@cache
def _in_range(version: Version, text: str) -> bool:
    return SpecifierSet(text).contains(bare(version))


def _specifiers(text: str, example: str) -> SpecifierSet:
    with suppress(InvalidSpecifier):
        if specifiers := SpecifierSet(text):
            return specifiers
    if re.fullmatch(r"\d+\.\d+\.\d+", text):
        example = f"=={text}"
    elif re.fullmatch(r"\d+\.\d+", text):
        example = f"=={text}.*"
    raise ValueError(f"'{text}' is not a version range. Write one like \"{example}\".")


def _refuse_missed_patches(specifier: Specifier) -> None:
    if specifier.operator not in ("==", "<=", "!=") or not re.fullmatch(r"\d+\.\d+", specifier.version):
        return
    version = Version(specifier.version)
    meant = f"<{version.major}.{version.minor + 1}" if specifier.operator == "<=" else f"{specifier}.*"
    raise ValueError(
        f"'{specifier}' silently misses {version}.1. "
        f'Write "{meant}" for the whole series, or "{specifier}.0" for that one release.'
    )

"""matrix.yaml: releases x builds x Pythons, in named tiers."""

from collections import Counter
from itertools import product
from pathlib import Path
from typing import Annotated, Self

from packaging.version import Version
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from harness.core.builds import EnvId
from harness.core.conditions import Build, Listed, TorchRange
from harness.core.versions import check_torch_range, in_ranges, parse_python, parse_version
from harness.util import yamlfile
from harness.util.errors import InputError, near_miss
from harness.util.record import Record
from harness.util.yamlfile import Format, Text, as_version


def _release(text: str) -> str:
    return str(parse_version(text))


def _release_or_range(text: str) -> str:
    return _release(text) if text[:1].isalnum() else check_torch_range(text)


def _python(text: str) -> str:
    return "" if text.lower() in ("", "default") else parse_python(text)


def _each_once(ids: tuple[str, ...]) -> tuple[str, ...]:
    if repeated := [each for each, times in Counter(ids).items() if times > 1]:
        raise ValueError(f"duplicate id '{repeated[0]}'. List it once.")
    return ids


def _id_as_exclusion(value: object) -> object:
    if not isinstance(value, str):
        return value
    env = EnvId.parse(value)
    return {"torch": f"=={env.version}", "build": env.build, "python": [env.python] if env.python else []}


VersionText = Annotated[str, BeforeValidator(as_version)]
Pythons = Annotated[tuple[Annotated[VersionText, AfterValidator(_python)], ...], Listed]
Id = Annotated[VersionText, AfterValidator(lambda text: str(EnvId.parse(text)))]


class Exclusion(Record):
    torch: Annotated[tuple[TorchRange, ...], Listed] = ()
    build: Annotated[tuple[Build, ...], Listed] = ()
    python: Pythons = ()

    def covers(self, env: EnvId) -> bool:
        return (
            (not self.torch or in_ranges(env.version, self.torch))
            and (not self.build or env.build in self.build)
            and (not self.python or env.python in self.python)
        )


class Tier(Record):
    releases: Annotated[tuple[Annotated[VersionText, AfterValidator(_release_or_range)], ...], Listed] = ()
    builds: Annotated[tuple[Build, ...], Listed] = ()
    pythons: Pythons = ("",)
    include: Annotated[tuple[Id, ...], Listed, AfterValidator(_each_once)] = ()
    exclude: Annotated[tuple[Annotated[Exclusion, BeforeValidator(_id_as_exclusion)], ...], Listed] = ()

    @model_validator(mode="after")
    def _has_both_axes(self) -> Self:
        if bool(self.releases) != bool(self.builds) or not (self.releases or self.include):
            raise ValueError("give both releases and builds, or list environments under include.")
        return self

    def environments(self, known: list[Version]) -> list[EnvId]:
        named = [Version(text) for text in self.releases if text[0].isdigit()]
        ranges = [text for text in self.releases if not text[0].isdigit()]
        versions = named + [version for version in known if in_ranges(version, ranges)]
        crossed = (EnvId(*axes) for axes in product(versions, self.builds, self.pythons))
        kept = {env for env in crossed if not any(rule.covers(env) for rule in self.exclude)}
        return sorted(kept | set(map(EnvId.parse, self.include)))


class Matrix(Record):
    format: Format = "1"
    releases: Annotated[
        tuple[Annotated[VersionText, AfterValidator(_release)], ...], Listed, AfterValidator(_each_once)
    ] = ()
    tiers: Annotated[dict[Text, Tier], Field(min_length=1)]

    @property
    def versions(self) -> list[Version]:
        return sorted(set(map(Version, self.releases)))

    def tier(self, name: str) -> list[EnvId]:
        found = self.tiers.get(name) or self.tiers.get(name.lower())
        if found is None:
            raise InputError(f"The matrix has no tier '{name}'. {near_miss(name, self.tiers)}")
        if not (environments := found.environments(self.versions)):
            raise InputError(f"Tier '{name}' is empty. Its ranges choose from the top-level releases; check both.")
        return environments

    def environments(self) -> list[EnvId]:
        return sorted({env for tier in self.tiers.values() for env in tier.environments(self.versions)})


def load_matrix(path: Path) -> Matrix:
    return yamlfile.load(path, Matrix)

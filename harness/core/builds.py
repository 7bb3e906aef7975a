"""The names of environments, and the descriptions of installed ones."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from packaging.version import Version
from pydantic import Field

from harness.core.versions import parse_build, parse_python, parse_version
from harness.util.files import digest
from harness.util.record import Record

LOCAL = "local"
_version = cache(Version)


@dataclass(frozen=True, order=True)
class EnvId:
    """`<torch>-<build>[-py<X.Y>]`. An empty `python` stands for the release's default."""

    version: Version
    build: str
    python: str = ""

    @classmethod
    def parse(cls, text: str) -> "EnvId":
        match = re.fullmatch(r"([^-+]+)[-+]([^-]+)(?:-py(.+))?", text.strip().lower())
        if not match:
            raise ValueError(f"'{text}' is not an environment. Write one like 2.3.1-cpu or 2.3.1-cu118-py3.12.")
        version, build, python = match.groups()
        return cls(parse_version(version), parse_build(build), parse_python(python) if python else "")

    def __str__(self) -> str:
        return f"{self.version}-{self.build}" + (f"-py{self.python}" if self.python else "")


@dataclass(frozen=True)
class UserPython:
    """An interpreter that the user already has, as given to --python. Nothing is installed into it."""

    path: str

    def __str__(self) -> str:
        return self.path


# Where a script is asked to run.
Target = EnvId | UserPython


class Column(Record):
    """Where results come from. Results of two columns never replace each other."""

    env: str
    source: str
    platform: str
    python: str
    cuda: str | None = None
    gpu: str | None = None

    @property
    def version(self) -> Version:
        return _version(self.env.partition("-")[0])

    @property
    def build(self) -> str:
        return self.env.split("-")[1]

    @property
    def series(self) -> tuple[str, ...]:
        """What is shared by the columns that can be compared release by release."""
        return (self.env.partition("-")[2], self.source, self.platform, self.gpu or "")

    @property
    def name(self) -> str:
        gpu = re.sub(r"\W+", "-", self.gpu.lower()) if self.gpu else "no-gpu"
        return f"{self.env}_{self.source}_{self.platform}_py{self.python}_{gpu}"

    def is_build(self, build: str) -> bool:
        if self.cuda is None:
            return build == "cpu"
        return build in ("cuda", "cu" + "".join(self.cuda.split(".")[:2]))


class Setup(Record):
    """Exactly what ran a script: the provenance of a result, and the pins for repeating it."""

    python: str
    torch: str
    commit: str | None = None
    packages: dict[str, str]
    files: dict[str, str] = Field(default_factory=dict)
    cpu: str = ""
    compiler: str | None = None

    @cached_property
    def name(self) -> str:
        return digest(self.as_json())

    def adding(self, packages: dict[str, str], files: dict[str, str]) -> "Setup":
        return Setup(**self.as_json() | {"packages": self.packages | packages, "files": self.files | files})


class Manifest(Record):
    """What an environment said of itself. It outlives eviction, so old results stay usable without a reinstall."""

    column: Column
    setup: Setup
    distributions: dict[str, str]
    modules: frozenset[str]
    hardware: str
    folder: str = ""
    site: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Environment:
    """An interpreter that is on disk now. A layer has the interpreter below it as `base`."""

    python: Path
    manifest: Manifest
    variables: dict[str, str] = field(default_factory=dict)
    base: Path | None = None

    @property
    def packages_folder(self) -> Path:
        """The one that holds torch."""
        return next(Path(each) for each in self.manifest.site if Path(each, "torch").is_dir())

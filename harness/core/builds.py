"""The names of environments, and the descriptions of installed ones."""

import re
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from packaging.version import Version
from pydantic import Field

from harness.core.versions import parse_build, parse_python, parse_version
from harness.util.files import digest
from harness.util.record import Record

# The build and the source of an interpreter that the user already has.
LOCAL = "local"
# The source of a build from whatever --index names.
NAMED_INDEX = "custom"

_ENV_ID = re.compile(r"(?P<version>[^-+]+)[-+](?P<build>[^-]+)(?:-py(?P<python>.+))?")
# A table asks for the same few versions very many times.
_cached_version = cache(Version)


@dataclass(frozen=True, order=True)
class EnvId:
    """The id of an environment: `<torch>-<build>[-py<X.Y>]`."""

    version: Version
    build: str
    # Empty for the release's default.
    python: str = ""

    @classmethod
    def parse(cls, text: str) -> "EnvId":
        match = _ENV_ID.fullmatch(text.strip().lower())
        if match is None:
            raise ValueError(f"'{text}' is not an environment. Write one like 2.3.1-cpu or 2.3.1-cu118-py3.12.")
        version = parse_version(match["version"])
        build = parse_build(match["build"])
        python = parse_python(match["python"]) if match["python"] else ""
        return cls(version, build, python)

    def __str__(self) -> str:
        if self.python:
            return f"{self.version}-{self.build}-py{self.python}"
        return f"{self.version}-{self.build}"


@dataclass(frozen=True)
class UserPython:
    """An interpreter that the user already has, as given to --python. Nothing is installed into it."""

    path: str

    def __str__(self) -> str:
        return self.path


# Where a script is asked to run.
Target = EnvId | UserPython


class SeriesKey(NamedTuple):
    """What is shared by the columns that can be compared release by release."""

    # The environment's id without its release, such as `cpu` or `cpu-py3.12`.
    variant: str
    source: str
    platform: str
    gpu: str


class Column(Record):
    """Where results come from. Results of two columns never replace each other."""

    env: str
    source: str
    platform: str
    python: str
    # The build's CUDA version, or None for a CPU build.
    cuda: str | None = None
    # The name of the GPU that scripts could use.
    gpu: str | None = None

    @property
    def version(self) -> Version:
        return _cached_version(self.env.partition("-")[0])

    @property
    def build(self) -> str:
        return self.env.split("-")[1]

    @property
    def system(self) -> str:
        """The platform without the processor, such as `linux`."""
        return self.platform.partition("-")[0]

    @property
    def series(self) -> SeriesKey:
        variant = self.env.partition("-")[2]
        return SeriesKey(variant, self.source, self.platform, self.gpu or "")

    @property
    def name(self) -> str:
        """That of its results file."""
        gpu = re.sub(r"\W+", "-", self.gpu.lower()) if self.gpu else "no-gpu"
        return f"{self.env}_{self.source}_{self.platform}_py{self.python}_{gpu}"

    @property
    def order(self) -> tuple[Version, str]:
        """A key that sorts the oldest release first."""
        return self.version, self.name

    def is_build(self, build: str) -> bool:
        """Goes by what the environment said of itself: CUDA 12.1 is both `cuda` and `cu121`."""
        if self.cuda is None:
            return build == "cpu"
        major_and_minor = "".join(self.cuda.split(".")[:2])
        return build in ("cuda", f"cu{major_and_minor}")


class Setup(Record):
    """Exactly what ran a script: the provenance of a result, and the pins for repeating it."""

    python: str
    torch: str
    commit: str | None = None
    # By name, the version of each package.
    packages: dict[str, str]
    # By file name, the SHA-256 hash of each download.
    files: dict[str, str] = Field(default_factory=dict)
    cpu: str = ""
    compiler: str | None = None

    @cached_property
    def name(self) -> str:
        return digest(self.as_json())

    def adding(self, packages: dict[str, str], files: dict[str, str]) -> "Setup":
        # Not `replace`, which would copy the cached name too.
        fields = self.as_json()
        fields["packages"] = self.packages | packages
        fields["files"] = self.files | files
        return Setup(**fields)


class Manifest(Record):
    """What an environment said of itself. It outlives eviction, so old results stay usable without a reinstall."""

    column: Column
    setup: Setup
    # By name, the version of each Python distribution.
    distributions: dict[str, str]
    # The top-level modules that can be imported.
    modules: frozenset[str]
    # A digest of the machine on which it said so.
    hardware: str
    # The name of its folder in the cache.
    folder: str = ""
    # Its site-packages folders, and the folders of its Python.
    site: tuple[str, ...] = ()
    prefixes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Environment:
    """An interpreter that is on disk now."""

    python: Path
    manifest: Manifest
    # Those by which a user's own interpreter finds its packages.
    variables: dict[str, str] = field(default_factory=dict)
    # For a layer, the interpreter below it.
    base: Path | None = None

    @property
    def packages_folder(self) -> Path:
        """The one that holds torch."""
        folders = [Path(folder) for folder in self.manifest.site]
        return next(folder for folder in folders if (folder / "torch").is_dir())

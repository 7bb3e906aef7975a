"""Resolves requirements to exact wheels with uv, and installs those."""

import json
import logging
import re
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.environments.cache import Cache, interpreter
from harness.environments.installers import create_venv, input_folder, run_uv, write_lines
from harness.environments.plan import InstallPlan, ShowDetail
from harness.environments.pylock import read_pylock
from harness.environments.pythons import find_python
from harness.util.errors import ConflictError
from harness.util.progress import Progress
from harness.util.text import size

log = logging.getLogger(__name__)

_WHEELS_ONLY = ("--only-binary", ":all:")


@dataclass(frozen=True)
class WheelRequest:
    """One way of asking uv for an environment's packages."""

    # For the log, such as "the recorded versions".
    description: str
    requirements: Sequence[str]
    constraints: Sequence[str] = ()
    # Further arguments of uv's, for resolving and for installing.
    options: Sequence[str] = ()
    # Where several wheels of a version would do, one with such a file name is taken.
    preferred_files: Container[str] = ()


def exact_versions(versions: Mapping[str, str]) -> list[str]:
    return [f"{name}=={version}" for name, version in versions.items()]


@dataclass(frozen=True)
class WheelResolver:
    """Makes plans for the sources that serve wheels, and carries them out. Its caller holds `Cache.changing`."""

    cache: Cache
    progress: Progress

    def resolve_first(self, python: str, requests: Iterable[WheelRequest]) -> InstallPlan:
        """The plan of the first request that has a solution. If none has, raises the last one's ConflictError."""
        conflict = ConflictError("there is nothing to resolve")
        for request in requests:
            log.info("resolving with %s: %s", request.description, ", ".join(request.requirements))
            try:
                return self._resolve(python, request)
            except ConflictError as error:
                log.info("no solution: %s", error)
                conflict = error
        raise conflict

    def install(self, plan: InstallPlan, folder: Path, show_detail: ShowDetail) -> None:
        """From requirements with hashes: given a pylock.toml, uv downloads again what it already has unpacked."""
        create_venv(self.cache, find_python(plan.python, self.cache, self.progress), folder)
        lock = json.loads(plan.lock)
        downloads = _DownloadProgress(plan, show_detail)
        with input_folder(self.cache) as inputs:
            requirements = write_lines(inputs / "lock.txt", lock["requirements"])
            arguments: list[str | Path] = [*_WHEELS_ONLY, "--python", interpreter(folder), requirements]
            run_uv(self.cache, "pip", "sync", *arguments, *lock["options"], on_output=downloads.read)

    def _resolve(self, python: str, request: WheelRequest) -> InstallPlan:
        with input_folder(self.cache) as inputs:
            pylock = self._compile(python, request, inputs)
            wheels = read_pylock(pylock, request.preferred_files)
        packages = tuple(wheel.package for wheel in wheels)
        lock = {"requirements": [wheel.requirement for wheel in wheels], "options": list(request.options)}
        return InstallPlan(python, packages, json.dumps(lock))

    def _compile(self, python: str, request: WheelRequest, inputs: Path) -> Path:
        requirements = write_lines(inputs / "requirements.in", request.requirements)
        constraints = write_lines(inputs / "constraints.txt", request.constraints)
        pylock = inputs / "pylock.toml"
        arguments: list[str | Path] = ["--quiet", *_WHEELS_ONLY, requirements]
        arguments += ["--constraints", constraints.as_uri()]
        arguments += ["--python", find_python(python, self.cache, self.progress)]
        arguments += ["--output-file", pylock]
        run_uv(self.cache, "pip", "compile", *arguments, *request.options)
        return pylock


class _DownloadProgress:
    """Turns uv's lines about downloads, which name packages, into a count of bytes."""

    def __init__(self, plan: InstallPlan, show_detail: ShowDetail) -> None:
        self._sizes = {package.name: package.download_bytes for package in plan.packages}
        self._show_detail = show_detail
        self._output = ""

    def read(self, output: str) -> None:
        self._output += output
        total = self._bytes_of("Downloading")
        if total:
            done = self._bytes_of("Downloaded")
            self._show_detail(f"downloaded {size(done)} of {size(total)}")

    def _bytes_of(self, verb: str) -> int:
        names = set(re.findall(rf"{verb} (\S+)\s", self._output))
        return sum(self._sizes.get(name, 0) for name in names)

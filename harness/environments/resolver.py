"""Resolves requirements to exact files with uv, and installs those."""

import json
import re
import tomllib
from collections.abc import Container, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from packaging.utils import parse_wheel_filename

from harness.core.torch_facts import belongs_to_torch
from harness.environments import tools
from harness.environments.cache import Cache, interpreter
from harness.environments.index import local_folder
from harness.environments.pythons import find_python
from harness.environments.source import Package, Plan
from harness.util.files import file_digest
from harness.util.progress import Progress
from harness.util.text import size

_UNPACKS_TO = 2.2
_LARGE, _SMALL = 500_000_000, 2_000_000


@dataclass(frozen=True)
class Resolver:
    cache: Cache
    progress: Progress

    def resolve(
        self,
        python: str,
        requirements: list[str],
        bounds: list[str],
        options: Sequence[str],
        known: Container[str] = (),
    ) -> Plan:
        """Where several wheels of a version would do, one of the `known` file names is taken."""
        with tools.workbench(self.cache) as folder:
            tools.lines_file(folder / "requirements.in", requirements)
            tools.uv(
                self.cache,
                *("pip", "compile", "--quiet", "--only-binary", ":all:", folder / "requirements.in"),
                *("--constraints", tools.lines_file(folder / "constraints.txt", bounds)),
                *("--python", self._python(python), "--output-file", folder / "pylock.toml"),
                *options,
            )
            entries = tomllib.loads((folder / "pylock.toml").read_text(encoding="utf-8"))["packages"]
            packages, lines = zip(*(_locked(entry, folder, known) for entry in entries), strict=True)
        return Plan(python, packages, json.dumps({"requirements": lines, "options": list(options)}))

    def install(self, plan: Plan, folder: Path, detail: tools.Detail) -> None:
        """From requirements with hashes: given a pylock.toml, uv downloads again what it already has unpacked."""
        tools.uv(self.cache, "venv", "--no-project", "--python", self._python(plan.python), folder)
        lock, sizes = json.loads(plan.lock), {package.name: package.download for package in plan.packages}
        output: list[str] = []

        def follow(piece: str) -> None:
            output.append(piece)
            named = (re.findall(rf"{verb} (\S+)\s", "".join(output)) for verb in ("Downloaded", "Downloading"))
            done, total = (sum(sizes.get(name, 0) for name in set(names)) for names in named)
            if total:
                detail(f"downloaded {size(done)} of {size(total)}")

        with tools.workbench(self.cache) as bench:
            tools.lines_file(bench / "lock.txt", lock["requirements"])
            arguments = ("pip", "sync", "--only-binary", ":all:", "--python", interpreter(folder), bench / "lock.txt")
            tools.uv(self.cache, *arguments, *lock["options"], on_output=follow)

    def _python(self, python: str) -> Path:
        return find_python(python, self.cache, self.progress)


def _locked(entry: dict[str, Any], lock_folder: Path, known: Container[str]) -> tuple[Package, str]:
    """The package, and the requirement that installs that very file."""

    def merit(file: dict[str, Any]) -> tuple[object, ...]:
        name = _file_name(file)
        return name in known, not name.endswith("-any.whl"), parse_wheel_filename(name)[2]

    name, file = entry["name"], entry.get("archive") or max(entry["wheels"], key=merit)
    path = (lock_folder / file["path"]).resolve() if "path" in file else local_folder(file["url"])
    download = path.stat().st_size if path else file.get("size") or _estimate(name, file["url"])
    sha256 = file.get("hashes", {}).get("sha256") or (file_digest(path) if path else "")
    version = entry.get("version") or _file_name(file).split("-")[1]
    line = f"{name} @ {path.as_uri() if path else file['url']}" if "archive" in entry else f"{name}=={version}"
    package = Package(name, version, _file_name(file), sha256, download, int(download * _UNPACKS_TO))
    return package, f"{line} --hash=sha256:{sha256}" if sha256 else line


def _file_name(file: dict[str, Any]) -> str:
    return Path(file.get("path") or unquote(urlsplit(file["url"]).path)).name


def _estimate(name: str, url: str) -> int:
    from harness.environments.index_page import file_size

    return (file_size(url) or _LARGE) if belongs_to_torch(name) else _SMALL

"""Runs the two installers, each in a process of its own that dies with the harness."""

import json
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from uv import find_uv_bin

from harness.environments import settings
from harness.environments.cache import Cache
from harness.util.errors import ConflictError, InstallError
from harness.util.process import spawn
from harness.util.text import one_line, without_credentials

Detail = Callable[[str], None]

# Settings that would change which packages are chosen, or where they go.
_IGNORED = re.compile(
    r"UV_(EXCLUDE_NEWER.*|TORCH_BACKEND|CONSTRAINT|OVERRIDE|PYTHON|SYSTEM_PYTHON|RESOLUTION|PRERELEASE|NO_CACHE"
    r"|COMPILE_BYTECODE|FIND_LINKS|INDEX_URL|DEFAULT_INDEX)|VIRTUAL_ENV|CONDA_PREFIX|PYTHONHOME"
)


def uv(cache: Cache, *arguments: str | Path, on_output: Detail | None = None, seconds: float | None = None) -> str:
    variables = _variables() | {
        "UV_CACHE_DIR": str(cache.folder("downloads", "uv")),
        "UV_PYTHON_INSTALL_DIR": str(cache.root / "pythons" / "uv"),
        "UV_LINK_MODE": "hardlink",
        "NO_COLOR": "1",
    }
    if index := settings.configured_index():
        variables["UV_DEFAULT_INDEX"] = index
    command = [find_uv_bin(), "--preview-features", "pylock", *arguments]
    ending = spawn(command, folder=Path(cache.root.anchor), variables=variables, on_output=on_output).wait(seconds)
    if ending.code == 0:
        return ending.output
    problem = _complaint(ending.output)
    raise ConflictError(problem) if "No solution found" in ending.output else InstallError(problem)


def conda(cache: Cache, request: Mapping[str, object], on_output: Detail | None = None) -> Any:
    """See conda_worker.py for the requests."""
    with tempfile.TemporaryDirectory() as folder:
        exchange = Path(folder, "exchange.json")
        common = {"channel": settings.conda_channel(), "cache": str(cache.folder("downloads", "conda"))}
        exchange.write_text(json.dumps({**request, **common}))
        command = [sys.executable, "-P", str(Path(__file__).with_name("conda_worker.py")), str(exchange)]
        ending = spawn(command, folder=Path(folder), variables=_variables(), on_output=on_output).wait()
        if ending.code == 0:
            return json.loads(exchange.read_text())
    raise (ConflictError if ending.code == 2 else InstallError)(_complaint(ending.output))


@contextmanager
def workbench(cache: Cache) -> Iterator[Path]:
    """A folder for an installer's input files, for whoever holds `Cache.changing`."""
    with tempfile.TemporaryDirectory(dir=cache.folder("tmp")) as folder:
        yield Path(folder)


def lines_file(path: Path, lines: list[str]) -> str:
    """As a URL, because uv splits the value of --constraints at spaces."""
    path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return path.as_uri()


def _variables() -> dict[str, str]:
    variables = {name: value for name, value in os.environ.items() if not _IGNORED.fullmatch(name)}
    if certificate := settings.certificate():
        variables.setdefault("SSL_CERT_FILE", certificate)
    return variables


def _complaint(output: str) -> str:
    start = re.search(r"(?m)^\s*(error:|\u00d7)", output)
    text = output[start.end() :] if start else output[-600:]
    return one_line(without_credentials(re.sub("[\u2500-\u257f\u25b6]", " ", text)), 600) or "the installer was stopped"

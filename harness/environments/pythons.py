"""Which Python a release gets, and where to find one."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache as memoise
from pathlib import Path

from packaging.version import Version

from harness.core.torch_facts import PREFERRED_PYTHONS, fully_supports
from harness.environments import tools
from harness.environments.cache import Cache, interpreter
from harness.util.errors import InstallError
from harness.util.files import remove_tree
from harness.util.progress import Progress

_QUESTION = """
import os, sys, sysconfig
usual = sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
print("%d.%d" % sys.version_info[:2] if usual else "")
print(os.path.exists(os.path.join(sysconfig.get_path("include"), "Python.h")))
print(os.path.realpath(getattr(sys, "_base_executable", sys.executable)))
"""


def ranked(pythons: Iterable[str], version: Version | None = None) -> list[str]:
    """Best first: 3.11, then older ones, then newer ones. Those that the release cannot compile on come last."""

    def rank(python: str) -> tuple[bool, int, Version]:
        place = PREFERRED_PYTHONS.index(python) if python in PREFERRED_PYTHONS else len(PREFERRED_PYTHONS)
        return version is not None and not fully_supports(version, python), place, Version(python)

    return sorted((python for python in pythons if Version(python) >= Version("3.8")), key=rank)


def find_python(python: str, cache: Cache, progress: Progress) -> Path:
    """One with C headers, which Inductor needs, unless none can be found or fetched."""
    found = (answer for candidate in _candidates(python, cache) if (answer := _ask(candidate, python)))
    without_headers = None
    for path, has_headers in found:
        if has_headers:
            return path
        without_headers = without_headers or path
    progress.note(f"Fetching Python {python}.")
    try:
        return _fetch(python, cache)
    except InstallError as error:
        if without_headers:
            return without_headers
        raise InstallError(f"Python {python} could not be fetched ({error}). Install it and put it on PATH.") from None


def _candidates(python: str, cache: Cache) -> Iterator[Path]:
    yield Path(sys.executable)
    # Inactive pyenv shims fail when they are run, so look behind them.
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    yield from map(interpreter, sorted(pyenv.glob(f"versions/{python}.*"), reverse=True))
    yield from map(interpreter, cache.root.glob(f"pythons/*/cpython-{python}.*"))
    for folder in os.get_exec_path():
        if path := shutil.which(f"python{python}", path=folder):
            yield Path(path)


@memoise
def _ask(candidate: Path, python: str) -> tuple[Path, bool] | None:
    with suppress(OSError, ValueError, subprocess.SubprocessError):
        answer = subprocess.run([candidate, "-I", "-c", _QUESTION], capture_output=True, text=True, timeout=30)
        version, has_headers, path = answer.stdout.splitlines()
        if version == python:
            return Path(path), has_headers == "True"
    return None


def _fetch(python: str, cache: Cache) -> Path:
    with suppress(InstallError, StopIteration):
        tools.uv(cache, "python", "install", "--no-bin", "--no-registry", python, seconds=120)
        return interpreter(next(cache.root.glob(f"pythons/uv/cpython-{python}.*")))
    # Behind a package mirror uv cannot download interpreters. The link appears only once the prefix is whole.
    prefix = cache.folder("pythons", "conda") / python
    remove_tree(prefix)
    tools.conda(cache, {"do": "install", "specs": [f"python {python}.*"], "prefix": str(prefix)})
    with suppress(OSError):
        prefix.with_name(f"cpython-{python}.x").symlink_to(prefix, target_is_directory=True)
    return interpreter(prefix)

"""The variables that a script gets: an allow-list of the user's, and folders of its own."""

import os
from collections.abc import Mapping
from pathlib import Path

from harness.core.builds import Environment

ALLOWED = (
    *("LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "USERNAME", "CC", "CXX"),
    *("LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_HOME", "CUDA_PATH"),
    *("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "PROCESSOR_ARCHITECTURE", "INCLUDE", "LIB"),
)
FOLDERS = {
    "home": ("HOME", "USERPROFILE"),
    "tmp": ("TMPDIR", "TEMP", "TMP"),
    "inductor": ("TORCHINDUCTOR_CACHE_DIR",),
    "triton": ("TRITON_CACHE_DIR",),
}
# Triton calls ldconfig by name, and Debian leaves its folder off the PATH of everyone but root.
_ADMIN_PROGRAMS = ("/usr/sbin", "/sbin") if os.name == "posix" else ()


def passed_on() -> dict[str, str]:
    return {name: os.environ[name] for name in ALLOWED if name in os.environ}


def script_variables(environment: Environment, scratch: Path, added: Mapping[str, str]) -> dict[str, str]:
    programs = (str(python.parent) for python in (environment.python, environment.base) if python)
    path = os.pathsep.join([*programs, os.environ.get("PATH", os.defpath), *_ADMIN_PROGRAMS])
    own = {name: str(scratch / folder) for folder, names in FOLDERS.items() for name in names}
    return {**passed_on(), "PATH": path, **own, **_activation(environment), **environment.variables, **added}


def _activation(environment: Environment) -> dict[str, str]:
    """Some of conda-forge's builds find their C++ headers by it, and Inductor fails without."""
    interpreter = environment.base or environment.python
    prefix = next((each for each in interpreter.parents[:2] if (each / "conda-meta").is_dir()), None)
    return {"CONDA_PREFIX": str(prefix)} if prefix else {}


def make_folders(scratch: Path) -> None:
    for folder in (*FOLDERS, "work", "channel"):
        (scratch / folder).mkdir(parents=True)

"""The variables that a script gets: an allow-list of the user's, and folders of its own."""

import os
from collections.abc import Mapping

from harness.core.builds import Environment
from harness.execution.scratch import Scratch

_USER_AND_LOCALE = ("LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "USERNAME")
_COMPILERS_AND_LIBRARIES = ("CC", "CXX", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH")
_CUDA = ("CUDA_VISIBLE_DEVICES", "CUDA_DEVICE_ORDER", "CUDA_HOME", "CUDA_PATH")
_WINDOWS = ("SYSTEMROOT", "WINDIR", "COMSPEC", "PATHEXT", "PROCESSOR_ARCHITECTURE", "INCLUDE", "LIB")
ALLOWED = _USER_AND_LOCALE + _COMPILERS_AND_LIBRARIES + _CUDA + _WINDOWS

# Triton calls ldconfig by name, and Debian leaves its folder off the PATH of everyone but root.
_ADMIN_FOLDERS = ("/usr/sbin", "/sbin") if os.name == "posix" else ()


def passed_on() -> dict[str, str]:
    return {name: os.environ[name] for name in ALLOWED if name in os.environ}


def script_variables(environment: Environment, scratch: Scratch, added: Mapping[str, str]) -> dict[str, str]:
    return {
        **passed_on(),
        "PATH": _search_path(environment),
        **scratch.variables(),
        **_conda_variables(environment),
        **environment.variables,
        **added,
    }


def _search_path(environment: Environment) -> str:
    folders = [str(environment.python.parent)]
    if environment.base:
        folders.append(str(environment.base.parent))
    folders.append(os.environ.get("PATH", os.defpath))
    folders += _ADMIN_FOLDERS
    return os.pathsep.join(folders)


def _conda_variables(environment: Environment) -> dict[str, str]:
    """Some of conda-forge's builds find their C++ headers by CONDA_PREFIX, and Inductor fails without."""
    interpreter = environment.base or environment.python
    # The interpreter is in the prefix itself on Windows, and in its bin/ elsewhere.
    for folder in interpreter.parents[:2]:
        if (folder / "conda-meta").is_dir():
            return {"CONDA_PREFIX": str(folder)}
    return {}

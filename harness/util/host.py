"""What this machine is, as far as it can change an outcome."""

import os
import platform
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

SYSTEM = {"darwin": "macos", "win32": "windows"}.get(sys.platform, sys.platform)
MACHINE = {"amd64": "x86_64"}.get(platform.machine().lower(), platform.machine().lower())
PLATFORM = f"{SYSTEM}-{MACHINE}"


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def compiler() -> str | None:
    """The first line of `--version` from the C++ compiler that Inductor would use."""
    name = os.environ.get("CXX") or {"macos": "clang++", "windows": "cl"}.get(SYSTEM, "g++")
    if not shutil.which(name):
        return None
    return next(iter(_ask(name, "--version").splitlines()), Path(name).name)


def cpu() -> str:
    return _cpu_info().get("model name") or platform.processor() or MACHINE


@cache
def hardware() -> dict[str, object]:
    return {
        "platform": PLATFORM,
        "libc": platform.libc_ver(),
        "cpu": cpu(),
        "instructions": _cpu_info().get("flags"),
        "cores": cores(),
        "gpus": _ask("nvidia-smi", "--query-gpu=name,driver_version", "--format=csv,noheader"),
        "visible": os.environ.get("CUDA_VISIBLE_DEVICES"),
        "libraries": os.environ.get("LD_LIBRARY_PATH"),
    }


@cache
def _cpu_info() -> dict[str, str]:
    try:
        first = Path("/proc/cpuinfo").read_text().split("\n\n")[0]
    except OSError:
        return {}
    return {key.strip(): value.strip() for key, _, value in (line.partition(":") for line in first.splitlines())}


def _ask(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=20).stdout.strip()
    except (OSError, subprocess.TimeoutExpired):
        return ""

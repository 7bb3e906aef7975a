"""Runs `python -m harness` in a fork of a process that has done the imports, which are most of a short command's time."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from functools import cache
from multiprocessing import forkserver
from pathlib import Path
from unittest import mock


def can_fork(variables):
    """Python reads its own variables only when it starts."""
    return sys.platform == "linux" and not any(name.startswith(("PYTHON", "LC_", "LANG")) for name in variables)


@cache
def _fork_server():
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(["support.preloaded"])
    # The server does not take over this process's sys.path.
    with mock.patch.dict(os.environ, PYTHONPATH=str(Path(__file__).parents[1])):
        forkserver.ensure_running()
    return context


def run_forked(arguments, folder, variables, seconds):
    context = _fork_server()
    with tempfile.TemporaryDirectory() as streams:
        out, err = Path(streams, "out"), Path(streams, "err")
        process = context.Process(target=_run_harness, args=(arguments, folder, variables, out, err))
        process.start()
        try:
            process.join(seconds)
            assert process.exitcode is not None, f"it ran for more than {seconds} s"
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, process.exitcode, out.read_text(), err.read_text())


def _run_harness(arguments, folder, variables, out, err):
    for descriptor, path in ((1, out), (2, err)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_APPEND), descriptor)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    tempfile.tempdir = None
    sys.argv = ["harness", *arguments]
    runpy.run_module("harness", run_name="__main__")

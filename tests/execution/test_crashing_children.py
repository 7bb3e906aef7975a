"""A crash in a child that the script forked is never taken for the script's own."""

import textwrap

import pytest

pytestmark = [pytest.mark.linux, pytest.mark.xdist_group("crashing children")]

PRELUDE = """
import ctypes, faulthandler, os, signal, time
import torch

def crash_in_child():
    child = os.fork()
    if child == 0:
        ctypes.string_at(0)
    assert os.waitpid(child, 0)[1] == signal.SIGSEGV
"""
SCRIPTS = {
    # faulthandler marks no thread as current for a native one, so the child's would be the only such mark.
    "native_thread": """
        crash_in_child()
        libc = ctypes.CDLL(None)
        thread = ctypes.c_ulong()
        libc.pthread_create(ctypes.byref(thread), None, libc.abort, None) or time.sleep(600)
    """,
    # SIGTERM leaves no dump of the script's own.
    "terminated": """
        crash_in_child()
        os.kill(os.getpid(), signal.SIGTERM)
    """,
    "all_at_once": """
        reader, writer = os.pipe()
        for _ in range(4):
            if os.fork() == 0:
                os.read(reader, 1)
                ctypes.string_at(0)
        os.write(writer, b"1234")
        os.abort()
    """,
    "own_faulthandler": """
        faulthandler.enable()
        crash_in_child()
    """,
    "reuses_descriptors": """
        os.closerange(3, 20)
        descriptors = [os.open("file", os.O_WRONLY | os.O_CREAT | os.O_APPEND) for _ in range(17)]
        if os.fork() == 0:
            for descriptor in descriptors:
                os.write(descriptor, b"x")
            os._exit(0)
        os.wait()
        assert os.path.getsize("file") == 17
    """,
}


@pytest.fixture(scope="module", params=[False, True], ids=["forked", "fresh"])
def outcomes(request, shared_world):
    shared_world.cpu_build()
    scripts = [shared_world.script(name, PRELUDE + textwrap.dedent(source)) for name, source in SCRIPTS.items()]
    options = ["--fresh"] if request.param else []
    cells = shared_world.run(*scripts, *options, "--rerun").cells
    assert {cell["fresh"] for cell in cells.values()} == {request.param}
    return {name: cell["outcome"] for name, cell in cells.items()}


def test_a_crash_in_a_native_thread_has_the_scripts_line(outcomes):
    assert outcomes["native_thread"]["type"] == "SIGABRT"
    assert outcomes["native_thread"]["line"].startswith("libc.pthread_create(")


def test_a_childs_dump_does_not_stand_in_for_a_missing_one(outcomes):
    assert outcomes["terminated"]["type"] == "SIGTERM"
    assert not outcomes["terminated"]["line"]


def test_children_that_crash_with_the_script_do_not_garble_its_dump(outcomes):
    assert outcomes["all_at_once"]["line"] == "os.abort()"


def test_a_script_that_enables_faulthandler_still_gets_its_childs_dump(outcomes):
    assert outcomes["own_faulthandler"]["kind"] == "ok"
    assert "in crash_in_child" in outcomes["own_faulthandler"]["output"]


def test_a_child_still_has_a_file_that_took_the_dumps_descriptor(outcomes):
    assert outcomes["reuses_descriptors"]["kind"] == "ok"

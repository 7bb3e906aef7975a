"""Whatever a script does, it gets the right outcome, bounded output, and leaves no process behind."""

import pytest

pytestmark = [pytest.mark.linux, pytest.mark.xdist_group("misbehaviour")]

DAEMON = """
if os.fork() == 0:
    os.setsid()
    if os.fork() == 0:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        time.sleep(600)
    os._exit(0)
os.wait()
"""
FAKE = 'print("Traceback (most recent call last):\\nRuntimeError: fake", file=sys.stderr)'
QUICK = {
    "segfault": ("import ctypes\nctypes.string_at(0)", "crash", "SIGSEGV"),
    "abort": ("os.abort()", "crash", "SIGABRT"),
    "killed": ("os.kill(os.getpid(), signal.SIGKILL)", "crash", "SIGKILL"),
    "kills_its_group": ("os.killpg(0, signal.SIGTERM)", "crash", "SIGTERM"),
    "hard_exit": ("os._exit(7)", "raises", "SystemExit"),
    "hard_exit_zero": ("os._exit(0)", "ok", None),
    "exit_with_text": ("sys.exit('no')", "raises", "SystemExit"),
    "child": ("subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(600)'])", "ok", None),
    "daemon": (DAEMON, "ok", None),
    "failing_child": ("if os.fork() == 0:\n    raise KeyError\nos.wait()", "ok", None),
    "reads_stdin": ("input()", "raises", "EOFError"),
    "closes_stdout": ("sys.stdout.close()\nraise ValueError", "raises", "ValueError"),
    "closes_everything": ("os.closerange(0, 1024)\nraise ValueError", "raises", "ValueError"),
    "gigabytes": ("for _ in range(2100):\n    sys.stdout.buffer.write(b'x' * 1_000_000)", "ok", None),
    "invalid_utf8": ("os.write(1, b'\\xff\\xfe')\nraise ValueError('\\udcff\\x1b[2J')", "raises", "ValueError"),
    "huge_message": ("raise ValueError('x' * 10**7)", "raises", "ValueError"),
    "unprintable": ("class Odd(Exception):\n    __str__ = None\nraise Odd", "raises", "Odd"),
    "recursion": ("def f():\n    f()\nf()", "raises", "RecursionError"),
    "many_warnings": ("import warnings\nfor n in range(5000):\n    warnings.warn(str(n))", "ok", None),
    "fake_traceback": (FAKE, "ok", None),
    "syntax": ("def", "raises", "SyntaxError"),
    "eats_memory": ("hoard = [b'x' * 10**7 for _ in range(80)]\ntime.sleep(600)", "crash", "MemoryLimit"),
    "kills_its_parent": ("os.kill(os.getppid(), 9)\ntime.sleep(0.3)\nraise KeyError", "raises", "KeyError"),
    "kills_its_parent_and_hides": (f"{DAEMON}os.kill(os.getppid(), 9)", "ok", None),
    "removes_its_folder": ("import shutil\nshutil.rmtree(os.getcwd())\nraise KeyError", "raises", "KeyError"),
    "locks_its_folder": ("os.makedirs('a/b')\nos.chmod('a', 0)", "ok", None),
}
IGNORE_SIGNALS = (
    "for number in (signal.SIGTERM, signal.SIGINT, signal.SIGABRT):\n    signal.signal(number, signal.SIG_IGN)\n"
)
HANGS = {
    "sleeps": "time.sleep(600)",
    "spins_ignoring_signals": f"{IGNORE_SIGNALS}while True:\n    pass",
    "floods": "while True:\n    print('x' * 999)",
}
IMPORTS = "import os, signal, subprocess, sys, time\nimport torch\n"


@pytest.fixture(scope="module", params=[[], ["--fresh"]], ids=["forked", "fresh"])
def cells(request, shared_world):
    shared_world.cpu_build()
    options = [*request.param, "--rerun", "--memory", "400MB"]
    quick = [shared_world.script(name, IMPORTS + source) for name, (source, _, _) in QUICK.items()]
    hanging = [shared_world.script(name, IMPORTS + source) for name, source in HANGS.items()]
    quick_cells = shared_world.run(*quick, *options).cells
    hanging_cells = shared_world.run(*hanging, *options, "--timeout", "1").cells
    return quick_cells | hanging_cells


@pytest.mark.parametrize("name", QUICK)
def test_outcome(cells, name):
    _, kind, type_name = QUICK[name]
    outcome = cells[name]["outcome"]
    assert outcome["kind"] == kind
    assert outcome["type"] == type_name


@pytest.mark.parametrize("name", HANGS)
def test_hang(cells, name):
    assert cells[name]["outcome"]["kind"] == "hang"


def test_crashes_and_hangs_name_the_scripts_line(cells):
    assert cells["segfault"]["outcome"]["line"] == "ctypes.string_at(0)"
    assert cells["sleeps"]["outcome"]["line"] == "time.sleep(600)"
    assert cells["floods"]["outcome"]["line"] == "while True:"


def test_what_is_kept_is_bounded_and_plain(cells):
    assert max(len(str(cell)) for cell in cells.values()) < 40_000
    assert cells["invalid_utf8"]["outcome"]["message"] == "\ufffd"


def test_nothing_is_left(cells, shared_world):
    assert shared_world.processes() == []
    assert list(shared_world.temp.iterdir()) == []


def test_a_script_that_kills_the_fork_server_costs_the_others_nothing(world):
    world.cpu_build()
    killer = "import os, time, torch\nif torch.IMPORTED_IN != os.getpid():\n    os.kill(torch.IMPORTED_IN, 9)\n    time.sleep(9)"
    others = [world.script(f"s{n}", "import torch\nraise KeyError") for n in range(4)]
    cells = world.run(world.script("killer", killer), *others).cells
    kinds = [cell["outcome"]["kind"] for cell in cells.values()]
    assert kinds == ["ok", "raises", "raises", "raises", "raises"]
    assert world.processes() == []


def test_a_timeout_beside_other_work_is_retried_alone(world):
    world.cpu_build()
    busy = world.root / "busy"
    seen = world.root / "seen"
    other_work = f"""
        import os, time, torch
        open({str(busy)!r}, 'w').close()
        while not os.path.exists({str(seen)!r}):
            time.sleep(0.01)
        os.remove({str(busy)!r})
    """
    slowed = f"""
        import os, time, torch
        if not os.path.exists({str(seen)!r}):
            while not os.path.exists({str(busy)!r}):
                time.sleep(0.01)
            open({str(seen)!r}, 'w').close()
            time.sleep(600)
    """
    scripts = [world.script("other_work", other_work), world.script("slowed", slowed)]
    result = world.run(*scripts, "--timeout", "3", "-j", "2", "--verbose")
    assert result.cells["slowed"]["outcome"]["kind"] == "ok"
    assert "retrying alone with a limit of 3 s, as its time ran out while the machine was busy" in result.err


def test_a_limit_that_runs_out_during_the_import_is_no_hang(world):
    world.cpu_build(code="import time; time.sleep(2.5)")
    result = world.run(world.script("quick", "import torch"), "--timeout", "2", "--verbose")
    assert result.cell["outcome"]["kind"] == "ok"
    assert "retrying alone with a limit of 32 s, as its time ran out while it was importing torch" in result.err


def test_gpu_scripts_run_one_at_a_time(world):
    gpu = "cuda = types.SimpleNamespace(is_available=lambda: True, get_device_name=lambda _: 'Stand-in')"
    world.cpu_build(code=gpu)
    held = str(world.root / "held")
    source = f"import os, time, torch\ntorch.cuda\nos.mkdir({held!r})\ntime.sleep(0.3)\nos.rmdir({held!r})"
    scripts = [world.script(f"s{n}", source) for n in range(4)]
    result = world.run(*scripts, "-j4")
    assert {(cell["outcome"]["kind"], cell["column"]["gpu"]) for cell in result.cells.values()} == {("ok", "Stand-in")}

"""Finished results are kept, a half-built environment is never used, and the next run carries on."""

import json
import signal
import threading

import pytest
from support.world import ENV, eventually

pytestmark = pytest.mark.linux


def held_script(world):
    """Runs until the returned file exists."""
    release = world.root / "release"
    source = f"import os, time, torch\n{world.counting('held')}while not os.path.exists({str(release)!r}):\n    time.sleep(0.05)"
    return world.script("held", source), release


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda number: number.name)
@pytest.mark.parametrize("mode", [[], ["--fresh"]], ids=["forked", "fresh"])
def test_a_signal_during_a_run(world, number, mode):
    world.cpu_build()
    held, release = held_script(world)
    arguments = [world.script("quick", f"import torch\n{world.counting()}"), held, "-j1", *mode]
    process = world.start("run", *arguments, "--env", ENV)
    eventually(lambda: world.runs("held"))
    process.send_signal(number)
    assert world.finish(process).code == (-number if number == signal.SIGKILL else 130)
    eventually(lambda: not world.processes() and not list(world.temp.iterdir()))
    release.touch()
    assert [cell["reused"] for cell in world.run(*arguments).cells.values()] == [True, False]
    assert world.runs() == 1


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL], ids=lambda number: number.name)
def test_a_signal_during_a_download(world, number):
    world.cuda_build("2.3.1")
    stalled, finished = threading.Event(), threading.Event()

    def stall(handler):
        if handler.path.endswith(".whl") and any(world.cache.glob("envs/*")):
            stalled.set()
            return finished.wait()
        return False

    world.server.fault = stall
    arguments = ["run", world.script("s", "import torch"), "--env", "2.3.1-cuda", "--json"]
    process = world.start(*arguments)
    assert stalled.wait(60)
    process.send_signal(number)
    world.finish(process)
    eventually(lambda: not world.processes())
    assert world.installed() == []
    world.server.fault = lambda handler: False
    finished.set()
    assert world(*arguments).cell["outcome"]["kind"] == "ok"


def test_a_kill_just_before_an_environment_is_checked(world):
    release = world.root / "release"
    world.cpu_build(code=f"import time\n{world.counting()}while not os.path.exists({str(release)!r}): time.sleep(0.05)")
    process = world.start("envs", "python", ENV)
    eventually(world.runs)
    process.kill()
    world.finish(process)
    next(world.cache.glob("envs/*/lib/*/site-packages/numpy/__init__.py")).unlink()
    release.touch()
    assert world.run(world.script("s", "from numpy import __version__")).cell["outcome"]["kind"] == "ok"


def test_a_kill_during_a_write_leaves_the_old_file_whole(world):
    world.cpu_build()
    world.repro("one", "pass")
    world.run("--publish")
    (published,) = world.work.glob("results/*.json")
    before = published.read_bytes()
    world.repro("two", "pass")
    # The real harness, killed by the kernel's own signal half-way through writing the column's new file.
    dying = """
        import os, pathlib, runpy
        write = pathlib.Path.write_bytes
        def write_half(path, content):
            if path.parent.name != "results":
                return write(path, content)
            write(path, content[: len(content) // 2])
            os.kill(os.getpid(), 9)
        pathlib.Path.write_bytes = write_half
        runpy.run_module("harness")
    """
    world.script("dying", dying)
    assert world("run", "--env", ENV, "--publish", module="dying").code == -signal.SIGKILL
    assert published.read_bytes() == before
    assert all(cell["reused"] for cell in world.run("--publish").cells.values())
    assert list(json.loads(published.read_text())["results"]) == ["one", "two"]


def test_an_index_that_fails_half_way(world):
    world.cuda_build("2.3.1", padding=1_000_000)
    world.cuda_build("2.4.0")

    def cut_off(handler):
        if "/torch-2.3.1" not in handler.path or not any(world.cache.glob("envs/*")):
            return False
        handler.send_response(200)
        handler.send_header("Content-Length", "1000000")
        handler.end_headers()
        handler.wfile.write(next(world.pypi.glob("torch-2.3.1*")).read_bytes()[:5000])
        return True

    world.server.fault = cut_off
    arguments = ["run", world.script("s", "import torch"), "--env", "2.3.1-cuda,2.4.0-cuda", "--json"]
    result = world(*arguments)
    assert (result.code, [each["status"] for each in result.json["environments"]]) == (3, ["failed", "measured"])
    world.server.fault = lambda handler: False
    result = world(*arguments)
    assert (result.code, [cell["reused"] for cell in result.json["results"]]) == (0, [False, True])


def on_a_small_disk(folder):
    return ["bwrap", "--dev-bind", "/", "/", "--size", "4000000", "--tmpfs", str(folder), "--"]


def test_a_disk_that_fills_during_an_install(world, bubblewrap):
    world.cpu_build("2.2.0", padding=8_000_000)
    world.cpu_build()
    result = world.run(world.script("s", "import torch"), "--env", "2.2.0-cpu", before=on_a_small_disk(world.cache))
    failed, measured = result.json["environments"]
    assert (result.code, failed["status"], measured["status"]) == (3, "failed", "measured"), measured
    assert "No space left" in failed["reason"] or "the disk has" in failed["reason"]


def test_a_script_that_fills_the_disk(world, bubblewrap):
    world.cpu_build()
    world.repro("a-filler", "import torch\nopen('big', 'wb').write(b'x' * 8_000_000)")
    world.repro("b-next", "import torch")
    result = world.run("-j1", before=on_a_small_disk(world.temp))
    assert [cell["verdict"] for cell in result.cells.values()] == ["inconclusive", "expected"]
    assert [cell["reused"] for cell in world.run().cells.values()] == [False, True]


def test_results_that_cannot_be_saved_are_still_shown(world, bubblewrap):
    world.cpu_build()
    filler = world.script("s", f"open({str(world.cache / 'results/big')!r}, 'wb').write(b'x' * 8_000_000)")
    result = world.run(filler, before=on_a_small_disk(world.cache / "results"))
    assert result.cell["outcome"]["type"] == "OSError"
    assert "could not be saved" in result.err


def test_two_runs_at_once_share_one_install_and_lose_nothing(world):
    world.cpu_build()
    for number in range(6):
        world.repro(f"r{number}", "import torch")
    processes = [world.start("run", pattern, "--env", ENV, "--publish") for pattern in ("r[0-3]", "r[2-5]")]
    results = [world.finish(process) for process in processes]
    assert [result.code for result in results] == [0, 0]
    assert sum(result.err.count("installing from") for result in results) == 1
    assert [cell["outcome"]["kind"] for cell in world("report", "--json").cells.values()] == ["ok"] * 6


def test_the_next_environment_installs_while_this_one_runs(world):
    world.cpu_build("2.2.0")
    world.cpu_build()
    held, release = held_script(world)
    process = world.start("run", held, "--env", "2.2.0-cpu", "--env", ENV)
    eventually(lambda: ENV in world.installed())
    assert world.runs("held") <= 1
    release.touch()
    assert world.finish(process).code == 0

"""A real Dask scheduler and worker processes on loopback, each with a cache of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import pytest
from support.standin import write_files
from support.world import eventually

pytestmark = [pytest.mark.linux, pytest.mark.xdist_group("cluster")]

VERSIONS = ["2.1.0", "2.2.0", "2.3.1"]
ENVS = ["--env", ",".join(f"{version}-cpu" for version in VERSIONS)]


@pytest.fixture
def cluster(world):
    processes, file = {}, world.root / "scheduler.json"

    def start(name, *arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--host", "127.0.0.1", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--scheduler-file", file]
        variables = world.variables | {"TORCH_REPRO_CACHE": str(world.root / name)}
        with (world.root / f"{name}.log").open("w") as log:
            processes[name] = subprocess.Popen(command, cwd=world.temp, env=variables, stdout=log, stderr=log)

    start("scheduler", "scheduler", "--port", "0")
    start("plain", "worker", "--nthreads", "1", "--no-nanny")
    start("with-gpu", "worker", "--nthreads", "1", "--no-nanny", "--resources", "GPU=1")
    eventually(
        lambda: all("Registered to" in (world.root / f"{name}.log").read_text() for name in ("plain", "with-gpu"))
    )
    yield ["--scheduler", json.loads(file.read_text())["address"]], processes
    for process in processes.values():
        process.kill()
        process.wait()


def essence(result):
    return [
        (each["repro"], each["env"], each["verdict"], each["outcome"] | {"seconds": 0}, each["column"])
        for each in result.json["results"]
    ]


def test_the_same_results_as_a_local_run(world, cluster):
    scheduler, _ = cluster
    for version in VERSIONS:
        world.cpu_build(version)
    source = "import torch\nassert torch.__version__ < open('limit.txt').read()"
    write_files(
        world.repro("one", source, "expect: {when: {torch: '>=2.3'}, wrong: true}", "import torch"),
        {"limit.txt": "2.3"},
    )
    world.repro("two", "import torch")
    shutil.copytree(world.work / "repros", world.root / "here/repros")
    remote = world("run", *ENVS, *scheduler, "--publish", "--json")
    assert world.installed() == []
    local = world("run", *ENVS, "--repros", world.root / "here/repros", "--publish", "--json")
    assert (remote.code, essence(remote)) == (0, essence(local))
    pages = {(folder / "docs/compatibility.md").read_text() for folder in (world.work, world.root / "here")}
    assert len(pages) == 1
    assert [each["fresh"] for each in world("report", "--json").json["results"] if each["repro"] == "one"][1:] == [
        True,
        True,
    ]

    world.cuda_build("2.3.1")
    bare = world.script("bare", "import torch\nraise KeyError(1)")
    assert (
        world("run", bare, "--env", "2.3.1-cuda", *scheduler, "--gpu", "--json").cell["outcome"]["type"] == "KeyError"
    )
    assert [bool(list(world.root.glob(f"{name}/envs/*cuda*"))) for name in ("plain", "with-gpu")] == [False, True]


def test_killing_a_worker_loses_nothing(world, cluster):
    scheduler, processes = cluster
    for version in VERSIONS:
        world.cpu_build(version)
    stuck = world.root / "stuck"
    world.repro(
        "one",
        f"import sys, time, torch\nif '2.2.0' in torch.__version__ and not torch.os.path.exists({str(stuck)!r}):\n    open({str(stuck)!r}, 'w').write(sys.prefix)\n    time.sleep(100)",
    )
    running = world.start("run", *ENVS, *scheduler, "--json")
    eventually(lambda: stuck.exists() and stuck.read_text())
    os.kill(processes["plain" if "/plain/" in stuck.read_text() else "with-gpu"].pid, signal.SIGKILL)
    result = world.finish(running)
    assert [each["outcome"]["kind"] for each in result.json["results"]] == ["ok"] * 3
    assert len(list(world.cache.glob("arrived/*.json"))) == 3


def test_a_bad_address(world):
    world.repro("one", "import torch")
    result = world.run("--scheduler", "bogus://127.0.0.1:1")
    assert result.code == 2 and "dask scheduler" in result.err
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert world.run("--scheduler", f"127.0.0.1:{unused.getsockname()[1]}").code == 3

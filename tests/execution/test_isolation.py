"""What a script can see and change: its variables, its files and the sandbox."""

import os

import pytest
from support.standin import write_files

pytestmark = pytest.mark.linux


@pytest.mark.parametrize("mode", [[], ["--fresh"]], ids=["forked", "fresh"])
def test_scripts_get_only_allowed_variables(world, mode):
    world.cpu_build()
    names = ["HF_TOKEN", "PYTHONOPTIMIZE", "CUDA_VISIBLE_DEVICES", "LD_LIBRARY_PATH", "NAMED", "GIVEN"]
    source = f"import os, torch\nprint(*(os.getenv(name) for name in {names}), __debug__)"
    scripts = [world.script(name, source) for name in "ab"]
    variables = dict.fromkeys(names[:5], "1")
    result = world.run(*scripts, "--setenv", "NAMED", "--setenv", "GIVEN=a=b", *mode, **variables)
    assert result.cells["a"]["outcome"]["output"] == "None None 1 1 1 a=b True"


def test_scripts_find_ldconfig_whatever_the_users_path(world):
    world.cpu_build()
    script = world.script("finds", "import shutil, torch\nassert shutil.which('ldconfig')")
    folders = os.environ["PATH"].split(os.pathsep)
    path = os.pathsep.join(folder for folder in folders if "sbin" not in folder)
    assert world.run(script, PATH=path).cell["outcome"]["kind"] == "ok"


def test_a_repros_variables_are_set_before_torch_is_imported(world):
    world.cpu_build(code="SEEN = os.getenv('LEVEL')")
    world.repro("with", "import torch\nassert torch.SEEN == '1'", "env: {LEVEL: 1}")
    world.repro("without", "import torch\nassert torch.SEEN is None")
    assert world.run().code == 0


def test_scripts_find_their_files_and_leave_their_folders_alone(world):
    world.cpu_build()
    source = "import torch, helper\nassert open('data.txt').read() == helper.TEXT\nopen('litter', 'w')"
    files = {"helper.py": "TEXT = 'here'", "data.txt": "here"}
    folder = write_files(world.repro("catalogued", source), files)
    write_files(world.work, files)
    cells = world.run("catalogued", world.script("bare", source)).cells
    assert [cell["outcome"]["kind"] for cell in cells.values()] == ["ok", "ok"]
    assert sorted(file.name for file in folder.iterdir()) == ["data.txt", "helper.py", "repro.py", "repro.yaml"]
    assert not (world.work / "litter").exists()


def test_the_sandbox(world, bubblewrap):
    world.cpu_build()
    write_files(world.root, {"private.txt": "private"})
    scripts = {
        "scratch": "import tempfile\nopen('f', 'w'), tempfile.TemporaryFile(), open(os.path.expanduser('~/f'), 'w')",
        "loopback": "server = socket.create_server(('127.0.0.1', 0))\nsocket.create_connection(server.getsockname())",
        "interfaces": "assert all(name == 'lo' for _, name in socket.if_nameindex() if name[:2] in ('lo', 'et', 'en'))",
        "crash": "os.abort()",
        "outer_loopback": f"socket.create_connection(('127.0.0.1', {world.server.server_port}))",
        "reads_outside": f"open({str(world.root / 'private.txt')!r})",
        "writes_beside": "open(__file__ + '.new', 'w')",
        "writes_torch": "open(torch.__file__, 'a')",
    }
    names = [world.script(name, f"import os, socket, torch\n{source}") for name, source in scripts.items()]
    found = [cell["outcome"]["type"] for cell in world.run(*names, "--sandbox").cells.values()]
    assert found == [None, None, None, "SIGABRT", "ConnectionRefusedError", "FileNotFoundError", None, "OSError"]
    assert not list(world.work.glob("*.new"))
    assert world.processes() == []


def test_without_bubblewrap_a_sandboxed_script_does_not_run(world):
    world.cpu_build()
    result = world.run(world.script("s", world.counting()), "--sandbox", PATH=str(world.temp))
    assert (result.code, world.runs()) == (3, 0)
    assert "apt install bubblewrap" in result.err

import subprocess
import sys

import pytest
from support.standin import torch_files, write_files


def reported(world):
    return world("report", "--json").json["results"]


def interpreter(world, name, code, cuda=None):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", world.root / name], check=True)
    write_files(next(world.root.glob(f"{name}/lib/*/site-packages")), torch_files("2.5.0", code, cuda))
    return ["--python", world.root / name / "bin/python"]


@pytest.mark.linux
def test_two_interpreters_with_one_torch_version_each_get_a_column(world):
    world.repro("one", "import torch\nassert torch.RIGHT")
    pythons = [*interpreter(world, "a", "RIGHT = True"), *interpreter(world, "b", "RIGHT = False")]
    shown = world("run", *pythons, "--publish")
    assert "local-2" in shown.out
    assert "b/bin/python is shown as 2.5.0-local-2" in shown.err
    kinds = {cell["env"]: cell["outcome"]["kind"] for cell in reported(world)}
    assert kinds == {"2.5.0-local": "ok", "2.5.0-local-2": "wrong"}


@pytest.mark.linux
def test_columns_that_differ_only_in_cuda_do_not_share_a_file(world):
    world.repro("one", "import torch\nassert torch.RIGHT")
    pythons = [interpreter(world, "a", "RIGHT = True"), interpreter(world, "b", "RIGHT = False", cuda="12.1")]
    for python in pythons * 2:
        world("run", *python, "--publish")
    kinds = [(cell["column"]["cuda"], cell["outcome"]["kind"]) for cell in reported(world)]
    assert sorted(kinds, key=str) == [("12.1", "wrong"), (None, "ok")]

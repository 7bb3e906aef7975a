"""Two real CPU builds, from whichever source this machine reaches, in the user's own cache."""

import json
import os
import subprocess
import sys

import pytest
from support.standin import write_files

from harness.catalog.workspace import BUNDLED

# The first of them may have to download its build.
pytestmark = [pytest.mark.real, pytest.mark.timeout(1800), pytest.mark.xdist_group("real")]

NEW = "2.0.0-cpu"
LOADER = """
from torch.utils.data import DataLoader

def collate(items):
    raise ValueError("in the worker")

if __name__ == "__main__":
    list(DataLoader([1], num_workers=1, collate_fn=collate))
"""
SCRIPTS = {
    "seeded": "torch.manual_seed(0)\nprint(torch.rand(2), torch.get_num_threads(), torch.ones(300, 300).matrix_power(2).sum())",
    "modules": "print(sorted(sys.modules))",
    "compiled": "print('torch._dynamo' in sys.modules)\nprint(torch.compile(torch.nn.ReLU(), backend='eager')(torch.ones(1)))",
    "cuda": "torch.ones(1).cuda()",
    "close": "torch.testing.assert_close(torch.ones(1), torch.zeros(1))",
    "loader": LOADER,
}  # fmt: skip


def harness(*arguments, folder=BUNDLED):
    done = subprocess.run(
        [sys.executable, "-m", "harness", *arguments, "--json"], cwd=folder, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


def test_the_quick_repros_and_their_workarounds():
    cells = {cell["repro"]: cell for cell in harness("run", "--quick", "--env", NEW, "--rerun")["results"]}
    assert cells["flat-buffer-never-trains"]["outcome"]["kind"] == "wrong"
    assert cells["cuda-on-cpu-build"]["outcome"]["message"] == "Torch not compiled with CUDA enabled"
    assert cells["inplace-view-modified"]["outcome"]["wrappers"][0]["type"] == "ProcessRaisedException"
    workarounds = [cell["workaround"]["kind"] for cell in cells.values() if cell["workaround"]]
    assert len(workarounds) > 50 and set(workarounds) == {"ok"}


def test_the_readmes_examples(tmp_path):
    examples = (BUNDLED / "README.md").read_text().split("```sh\n")[2].partition("```")[0].splitlines()
    answers = ["numpy-not-available", "weights-only-load-failed", "1 as expected", "Optimizer.zero_grad"]
    variables = os.environ | {"PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])}
    for example, answer in zip(examples, answers, strict=True):
        done = subprocess.run(example, shell=True, cwd=tmp_path, env=variables, capture_output=True, text=True)
        assert done.returncode == 0 and answer in done.stdout, done.stdout + done.stderr


def test_a_conda_environment_is_named_to_its_scripts(tmp_path):
    write_files(tmp_path, {"asks.py": "import os, sys\nprint(os.getenv('CONDA_PREFIX') == sys.prefix)"})
    (cell,) = harness("run", "asks.py", "--env", NEW, folder=tmp_path)["results"]
    assert cell["outcome"]["output"] == str(cell["column"]["source"] == "conda-forge")


def test_forks_agree_with_fresh_processes(tmp_path):
    random = "import numpy\nprint(torch.rand(1).item(), numpy.random.rand())"
    sources = SCRIPTS | {"random_a": random, "random_b": random}
    write_files(tmp_path, {f"{name}.py": f"import sys\nimport torch\n{source}" for name, source in sources.items()})

    def outcomes(names, *options):
        cells = harness("run", *(f"{name}.py" for name in names), "--env", NEW, *options, folder=tmp_path)["results"]
        assert sys.platform != "linux" or {cell["fresh"] for cell in cells} == {bool(options)}
        return {cell["repro"]: cell["outcome"] | {"seconds": 0} for cell in cells}

    forked = outcomes(sources)
    assert len({number for name in ("random_a", "random_b") for number in forked.pop(name)["output"].split()}) == 4
    assert forked == outcomes(SCRIPTS, "--fresh")
    assert (forked["loader"]["message"], forked["close"]["kind"]) == ("in the worker", "wrong")

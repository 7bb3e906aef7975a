"""Two real CPU builds, from whichever source this machine reaches, in the user's own cache."""

import json
import os
import re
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
GRAD_NORM = """
import torch

model = torch.nn.Linear(2, 2)
optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
model(torch.ones(2)).sum().backward()
optimizer.zero_grad()
print(model.weight.grad.norm())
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


def readme_transcript(command):
    """The lines that the README shows after a command."""
    text = (BUNDLED / "README.md").read_text()
    shown = text.partition(f"$ {command}")[2].partition("\n")[2]
    return re.split(r"(?m)^(?:\$ |```)", shown)[0].splitlines()


def missing_lines(shown, *arguments, folder):
    done = subprocess.run([sys.executable, "-m", "harness", *arguments], cwd=folder, capture_output=True, text=True)
    assert shown and done.returncode == 0, done.stdout + done.stderr
    return [line for line in shown if line not in done.stdout.splitlines()]


def test_the_readmes_diagnosis_is_real(tmp_path):
    write_files(tmp_path, {"train.log": "\n".join(readme_transcript("cat train.log"))})
    shown = readme_transcript("torch-repro diagnose train.log")
    assert missing_lines(shown, "diagnose", "train.log", folder=tmp_path) == []


def test_the_readmes_bisection_is_real(tmp_path):
    """Over the two releases of its answer, which need no further install."""
    write_files(tmp_path, {"grad_norm.py": GRAD_NORM})
    shown = readme_transcript("torch-repro bisect grad_norm.py")
    arguments = ["bisect", "grad_norm.py", "--good", "1.13.1", "--bad", "2.0.0", "--build", "cpu", "--explain"]
    assert missing_lines(shown, *arguments, folder=tmp_path) == []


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

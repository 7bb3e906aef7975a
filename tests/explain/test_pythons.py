"""Two releases that get different Pythons by default. The newer can be had for both."""

import pytest
from support.standin import PYTHON, torch_files, wheel

from harness.environments.cache import Cache
from harness.environments.pythons import find_python
from harness.util.errors import InstallError
from harness.util.progress import Progress

OLDER_PYTHON = "3.10"
# Not imported by name, or the search would follow it and move the stand-in for native code.
PACKAGE = "from torch import _C\nglobals().update(vars(_C._nn))"
NATIVE_MODULE = "import math, sys, types\nrounded = {function}\n_nn = types.SimpleNamespace(rounded=rounded)"


@pytest.fixture
def older_python(world):
    try:
        path = find_python(OLDER_PYTHON, Cache.configured(), Progress())
    except InstallError:
        pytest.skip(f"needs Python {OLDER_PYTHON}")
    world.variables["PATH"] += f":{path.parent}"


@pytest.mark.parametrize(
    ("newer_function", "verdict", "evidence"),
    [
        ("math.ceil", "native", "torch 2.3.0 behaves the same on Python 3.10."),
        ("math.floor if sys.version_info < (3, 11) else math.ceil", "not found", "On Python 3.10"),
    ],
)
def test_python_is_ruled_out_before_a_cause_is_called_native(world, older_python, newer_function, verdict, evidence):
    builds = [
        ("2.2.0", "math.floor", OLDER_PYTHON),
        ("2.3.0", newer_function, OLDER_PYTHON),
        ("2.3.0", newer_function, PYTHON),
    ]
    for release, function, python in builds:
        files = torch_files(f"{release}+cpu", PACKAGE) | {"torch/_C.py": NATIVE_MODULE.format(function=function)}
        wheel(world.pytorch / "cpu", "torch", f"{release}+cpu", files, python=python)
    script = world.script("rounds", "import torch\nassert torch.rounded(1.5) == 1")
    found = world("explain", script, "--good", "2.2.0", "--bad", "2.3.0", "--json").json
    assert found["verdict"] == verdict
    assert evidence in found["evidence"]

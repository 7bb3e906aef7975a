"""When a cause is called native. Built-in functions of Python stand in for torch's native ones."""

import pytest
from support.index_server import upload
from support.standin import torch_files, wheel
from support.world import World

pytestmark = pytest.mark.xdist_group("explain-native")

PAIR = ["--good", "2.2.0", "--bad", "2.3.0", "--build", "cpu"]
NATIVE_MODULE = """
import math, operator, os, sys, types
set_limit = sys.setrecursionlimit
_VariableFunctions = types.SimpleNamespace(
    same=math.fabs, limit=sys.getrecursionlimit, index=operator.index, rounded={rounded}, root={root}, finish={finish}
)
"""
PACKAGE = """
from torch import _C
globals().update(vars(_C._VariableFunctions))
_C.set_limit({limit})
TABLE = {{}}
import torch._fills
"""


def files(version, entries, limit, **functions):
    return torch_files(version, PACKAGE.format(limit=limit)) | {
        "torch/_C.py": NATIVE_MODULE.format(**functions),
        "torch/_fills.py": f"import torch\nfor entry in range({entries}): torch.TABLE[entry] = entry",
    }


@pytest.fixture(scope="module")
def world(shared_world: World):
    good = files("2.2.0+cpu", 1, 900, rounded="math.floor", root="math.exp", finish="sys.getdefaultencoding")
    bad = files("2.3.0+cpu", 2, 800, rounded="math.ceil", root="math.sqrt", finish="os.abort")
    upload(wheel(shared_world.pypi, "numpy", "1.25.0", python="3"), "2019-01-01")
    wheel(shared_world.pytorch / "cpu", "torch", "2.2.0+cpu", good, requires=["numpy==1.25.0"])
    wheel(shared_world.pytorch / "cpu", "torch", "2.3.0+cpu", bad, requires=["numpy==1.26.0"])
    return shared_world


def explain(world, source):
    return world("explain", world.script("uses", f"import numpy, torch\n{source}\n"), *PAIR, "--json")


@pytest.mark.parametrize(
    ("source", "call", "difference"),
    [
        ("assert torch.rounded(1.5) == 1", "rounded", "gives another result in 2.3.0 than in 2.2.0"),
        ("torch.rounded(1.5)\ntorch.root(-1)", "root", "raises ValueError in 2.3.0 and returns in 2.2.0"),
        ("torch.finish()", "finish", "kills the process in 2.3.0 and returns in 2.2.0"),
    ],
)
def test_a_call_that_differs_and_decides_the_outcome_is_native(world, source, call, difference):
    result = explain(world, source)
    found = result.json
    assert (result.code, found["verdict"], found["native"], found["native_calls"]) == (0, "native", True, [call])
    assert difference in found["evidence"]
    assert "behaves the same with 2.3.0's numpy" in found["evidence"]


def test_the_last_operators_end_with_the_one_at_fault(world):
    found = explain(world, "torch.same(1)\nvalue = torch.rounded(1.5)\ntorch.index(3)\nassert value == 1").json
    assert found["operators"] == ["same", "rounded"]


@pytest.mark.parametrize(
    "source",
    [
        pytest.param("assert len(torch.TABLE) == 1", id="a table filled at import"),
        pytest.param("torch.rounded(1.5)\nassert len(torch.TABLE) == 1", id="after a difference that does no harm"),
        pytest.param("assert torch.same(len(torch.TABLE)) == 1", id="other arguments"),
    ],
)
def test_python_code_that_runs_at_import_is_not_native(world, source):
    result = explain(world, source)
    assert (result.code, result.json["verdict"], result.json["native"]) == (1, "not found", False)


def test_a_call_that_runs_python_code_is_no_evidence(world):
    source = "class Size(float):\n    def __floor__(self): return len(torch.TABLE)\n    __ceil__ = __floor__\nassert torch.rounded(Size()) == 1"
    assert explain(world, source).json["verdict"] == "not found"


def test_a_default_that_is_set_at_import_is_proven(world):
    found = explain(world, "assert torch.limit() == 900").json
    assert found["verdict"] == "proven"
    assert found["proven"][0]["name"].startswith("_C.set_limit(")


def test_numpy_is_named_and_is_not_native(world):
    result = explain(world, "torch.rounded(1.5)\nassert numpy.__version__ == '1.25.0'")
    assert (result.code, result.json["verdict"], result.json["native"]) == (1, "not found", False)
    assert "With numpy==1.26.0, torch 2.2.0 behaves like 2.3.0." in result.json["evidence"]

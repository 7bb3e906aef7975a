"""Wrappers are looked through, and a script's own assertion is told from torch's."""

import pytest

pytestmark = pytest.mark.xdist_group("reading")

TORCH = r"""
import traceback
class BackendCompilerFailed(Exception): pass
class InternalTorchDynamoError(Exception): pass
class ProcessRaisedException(Exception): pass

def fail():
    raise ValueError("the root\nsecond line")

def bare():
    assert callable(None)

def wrapped(how, function=fail):
    try:
        function()
    except Exception as error:
        inner, text = error, traceback.format_exc()
        if how == "cause":
            raise RuntimeError("outer") from error
        if how == "dynamo":
            raise InternalTorchDynamoError("outer") from None
        if how == "handling":
            raise KeyError("unrelated")
    if how == "attribute":
        outer = BackendCompilerFailed("outer")
        outer.inner_exception = inner
        raise outer
    if how == "spawn":
        raise ProcessRaisedException("\n\n-- Process 0 terminated with the following error:\n" + text)
    raise type(inner)(f"Caught {type(inner).__name__} in DataLoader worker process 0.\nOriginal {text}")
"""
WRAPPED = {
    "cause": ["RuntimeError"],
    "dynamo": ["InternalTorchDynamoError"],
    "attribute": ["BackendCompilerFailed"],
    "spawn": ["ProcessRaisedException"],
    "loader": ["ValueError"],
}
OTHERS = {
    "handling": "torch.wrapped('handling')",
    "nested": "torch.wrapped('spawn', lambda: torch.wrapped('loader'))",
    "chained_in_worker": "torch.wrapped('spawn', lambda: torch.wrapped('cause'))",
    "own": "assert 1 + 1 == 3, 'two'",
    "own_in_worker": "def check():\n    assert 1 == 2\ntorch.wrapped('spawn', check)",
    "bare": "torch.bare()",
    "paths": "import os, tempfile\nraise OSError(torch.__file__, __file__, tempfile.gettempdir() + '/x')",
}


@pytest.fixture(scope="module")
def outcomes(shared_world):
    shared_world.cpu_build(code=TORCH)
    sources = {how: f"torch.wrapped({how!r})" for how in WRAPPED} | OTHERS
    names = [shared_world.script(name, f"import torch\n{source}") for name, source in sources.items()]
    return {name: cell["outcome"] for name, cell in shared_world.run(*names).cells.items()}


@pytest.mark.parametrize(
    ("name", "wrappers"),
    [
        *WRAPPED.items(),
        ("nested", ["ProcessRaisedException", "ValueError"]),
        ("chained_in_worker", ["ProcessRaisedException", "RuntimeError"]),
    ],
)
def test_the_root_and_its_wrappers_are_both_kept(outcomes, name, wrappers):
    outcome = outcomes[name]
    assert (outcome["type"], outcome["message"]) == ("ValueError", "the root\nsecond line")
    assert [wrapper["type"] for wrapper in outcome["wrappers"]] == wrappers
    assert outcome["origin"]["function"] == "fail"


def test_an_exception_that_was_merely_being_handled_is_no_root(outcomes):
    assert outcomes["handling"]["type"] == "KeyError"


def test_only_the_scripts_own_assertion_is_a_wrong_result(outcomes):
    assert [outcomes[name]["kind"] for name in ("own", "own_in_worker", "bare")] == ["wrong", "wrong", "raises"]
    assert outcomes["own_in_worker"]["line"] == "assert 1 == 2"
    assert outcomes["bare"]["origin"] == {
        "file": "torch/__init__.py",
        "function": "bare",
        "source": "assert callable(None)",
    }


def test_no_local_path_is_kept(outcomes, shared_world):
    assert str(shared_world.root) not in str(outcomes)
    assert outcomes["paths"]["message"] == "[Errno torch/__init__.py] paths.py: '<scratch>/tmp/x'"

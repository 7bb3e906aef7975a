"""Two stand-in releases, with a module for each way in which code can change."""

import json
import textwrap
from typing import NamedTuple

import pytest
from support.standin import torch_files, wheel
from support.world import World

pytestmark = pytest.mark.xdist_group("explain")


class Case(NamedTuple):
    good_source: str
    bad_source: str | None
    proven: list[str]


# By module.
CASES = {
    "body": Case(
        good_source="def idle(): return 1\ndef works(): return idle() > 0",
        bad_source="def idle(): return 2\ndef works(): return idle() < 0",
        proven=["works"],
    ),
    "default": Case(
        good_source="def works(fine=True): return fine",
        bad_source="def works(fine=False): return fine",
        proven=["works"],
    ),
    "decorator": Case(
        good_source="def flip(f): return lambda: not f()\ndef works(): return True",
        bad_source="def flip(f): return lambda: not f()\n@flip\ndef works(): return True",
        proven=["works"],
    ),
    "helper": Case(
        good_source="import math\ndef _new(): return math.pi\ndef works(): return _new()",
        bad_source="def works(): return 0",
        proven=["works", "_new"],
    ),
    "constant": Case(
        good_source="LIMIT = 5\ndef works(): return LIMIT > 3",
        bad_source="LIMIT = 1\ndef works(): return LIMIT > 3",
        proven=["LIMIT"],
    ),
    "entry": Case(
        good_source="TABLE = {}\nTABLE[bytes] = 1\ndef works(): return bytes in TABLE",
        bad_source="TABLE = {}\ndef works(): return bytes in TABLE",
        proven=["TABLE[bytes]"],
    ),
    "appended": Case(
        good_source="SEEN = []\nSEEN.append(1)\ndef works(): return SEEN",
        bad_source="SEEN = []\ndef works(): return SEEN",
        proven=["SEEN.append(1)"],
    ),
    "pair": Case(
        good_source="def a(): return 1\ndef b(): return 2\ndef c(): return 0\ndef works(): return (c(), a() + b())[1] == 3",
        bad_source="def a(): return 5\ndef b(): return 7\ndef c(): return 1\ndef works(): return (c(), a() + b())[1] == 3",
        proven=["a", "b"],
    ),
    "method": Case(
        good_source="class A:\n    def get(self): return 1\nclass B(A):\n    def get(self):\n        return super().get()\ndef works(): return B().get()",
        bad_source="class A:\n    def get(self): return 1\nclass B(A):\n    def get(self):\n        return super().get() - 1\ndef works(): return B().get()",
        proven=["B.get"],
    ),
    "override": Case(
        good_source="class A:\n    size = 1\ndef works(): return A()",
        bad_source="class A:\n    size = 1\n    def __bool__(self): return False\ndef works(): return A()",
        proven=["A.__bool__"],
    ),
    "gone": Case(
        good_source="def works(): return True",
        bad_source=None,
        proven=["<file>"],
    ),
    "crash": Case(
        good_source="def works(): return True",
        bad_source="def works(): __import__('os').abort()",
        proven=["works"],
    ),
    "hang": Case(
        good_source="def works(): return True",
        bad_source="def works(): __import__('time').sleep(600)",
        proven=["works"],
    ),
}
NATIVE = '''
    import torch
    QUIET = False
    if QUIET: print({idle})
    def idle(): return QUIET or {idle}
    def works({arguments}):
        """{words}"""
        return (idle(), __import__("importlib.metadata").metadata.version("torch"))[1] < "2.3"  # {words}
'''
# The library's text stands for native code, which has a bug on one side that it only reaches through the attribute.
RENAMED = """
    import pathlib
    class Wrapper:
        def __init__(self): self.{name} = 1
    def works():
        name, state, _ = (pathlib.Path(__file__).parent / "lib/libtorch_python.so").read_text().split("\\0")
        return not (hasattr(Wrapper(), name) and state == "buggy")
"""
PAIR = ["--good", "2.2.0", "--bad", "2.3.0"]


def good_files():
    files = {f"torch/{name}.py": case.good_source for name, case in CASES.items()}
    files["torch/native.py"] = textwrap.dedent(NATIVE.format(idle=0, arguments="x=1", words="old words"))
    files["torch/meant.py"] = "def works(): return 1"
    files["torch/table.py"] = "TABLE = {}\ndef works(): return 'new' not in TABLE\nimport torch.entries"
    files["torch/entries.py"] = "from torch import table\ntable.TABLE['old'] = 1"
    files["torch/renamed.py"] = textwrap.dedent(RENAMED.format(name="new_name"))
    files["torch/lib/libtorch_python.so"] = "new_name\0sound\0"
    return files


def bad_files():
    files = {f"torch/{name}.py": case.bad_source for name, case in CASES.items() if case.bad_source}
    files["torch/native.py"] = textwrap.dedent(NATIVE.format(idle=1, arguments="x: int = 1", words="new words"))
    files["torch/meant.py"] = "def works(): return 0"
    files["torch/table.py"] = "ALL = {}\nTABLE = ALL\ndef works(): return 'new' not in TABLE\nimport torch.entries"
    files["torch/entries.py"] = "from torch import table\ntable.ALL.update(old=1, new=1)"
    files["torch/renamed.py"] = textwrap.dedent(RENAMED.format(name="old_name"))
    files["torch/lib/libtorch_python.so"] = "old_name\0buggy\0"
    return files


@pytest.fixture(scope="module")
def world(shared_world: World):
    for version, files in (("2.2.0+cpu", good_files()), ("2.3.0+cpu", bad_files())):
        wheel(shared_world.pytorch / "cpu", "torch", version, torch_files(version) | files)
    return shared_world


def script(world, name):
    return world.script(f"uses_{name}", f"import torch\nfrom torch.{name} import works\nassert works()")


def environments(world):
    return {path: path.read_bytes() for path in world.cache.glob("envs/*/lib/*/site-packages/torch/*.py")}


@pytest.mark.parametrize("name", CASES)
def test_the_change_is_proven(world, name):
    timeout = 3 if name == "hang" else 60
    found = world("explain", script(world, name), *PAIR, "--json", "--timeout", timeout).json
    assert [unit["name"] for unit in found["proven"]] == CASES[name].proven
    assert {unit["file"] for unit in found["proven"]} == {f"torch/{name}.py"}
    assert (found["suspects"], found["native"]) == ([], False)


def test_the_answer_has_a_diff_and_links_and_changes_no_environment(world):
    world("run", script(world, "body"), "--env", "2.2.0-cpu,2.3.0-cpu")
    before = environments(world)
    out = world("explain", script(world, "body"), *PAIR).out
    for text in (
        "-    return idle() > 0",
        "+    return idle() < 0",
        "blob/v2.2.0/torch/body.py#L2",
        "commits/v2.3.0/torch/body.py",
    ):
        assert text in out
    assert environments(world) == before != {}


def test_a_changed_function_that_cures_nothing_is_not_blamed(world):
    found = world("explain", script(world, "native"), *PAIR, "--json").json
    assert (found["proven"], found["verdict"], found["native"], found["changed"]) == ([], "not found", False, 1)
    assert "changes nothing" in found["evidence"]
    assert found["compare"].endswith("v2.2.0...v2.3.0")


def test_half_of_a_rename_that_spans_native_code_is_not_blamed(world):
    found = world("explain", script(world, "renamed"), *PAIR, "--json").json
    assert (found["proven"], found["changed"]) == ([], 1)
    assert "none was moved" in found["evidence"]


def test_emptying_a_table_that_is_filled_at_import_proves_nothing(world):
    assert world("explain", script(world, "table"), *PAIR, "--json").json["verdict"] == "not found"


def test_nothing_to_explain(world):
    result = world("explain", world.script("same", "import torch"), *PAIR)
    assert result.code == 1 and "no change to explain" in result.err


def test_verbose_shows_each_experiment_and_its_outcome(world):
    log = world("explain", script(world, "pair"), *PAIR, "--verbose").err
    assert "quick move from 2.2.0 into 2.3.0 of torch/pair.py: c: changes nothing" in log
    assert "exact move from 2.2.0 into 2.3.0 of torch/pair.py: a, torch/pair.py: b: flips the outcome to ok" in log


@pytest.mark.parametrize(
    "arguments", [["--good", "2.2.0"], ["--build", "cpu"], ["--match", "text"], ["--setenv", "NAME=1"]]
)
def test_publishing_refuses_what_departs_from_the_table(world, arguments):
    result = world("explain", script(world, "body"), "--publish", *arguments)
    assert result.code == 2
    assert "explains the table as it is" in result.err


def test_both_bounds_are_needed(world):
    result = world("explain", script(world, "body"), "--good", "2.2.0")
    assert result.code == 2
    assert "with --good and --bad" in result.err


def test_after_a_bisection(world):
    found = world("bisect", script(world, "default"), "--build", "cpu", "--explain", "--json").json
    assert found["explanations"][0]["proven"][0]["name"] == "works"


def test_publishing_puts_it_in_the_report(world):
    world.repro(
        "meant", "import torch.meant\nassert torch.meant.works()", "expect: {when: {torch: '>=2.3'}, wrong: true}"
    )
    world("run", "--env", "2.2.0-cpu,2.3.0-cpu", "--publish")
    (world.work / "matrix.yaml").write_text("tiers: {default: {include: [2.2.0-cpu, 2.3.0-cpu]}}")
    assert len(world("explain", "--publish", "--json").json["explanations"]) == 1
    assert world("explain", "--publish", "--json").json["explanations"] == []
    assert "| 1 | 1 | 0 | 0 | 0 |" in (world.work / "docs/compatibility.md").read_text()
    world("report", "--out", "docs")
    assert "torch/meant.py" in (world.work / "docs/site/evidence/meant.js").read_text()


def test_publishing_takes_up_what_an_older_method_answered(world):
    world.repro(
        "old", "import torch.meant\nassert torch.meant.works()", "expect: {when: {torch: '>=2.3'}, wrong: true}"
    )
    world("run", "old", "--env", "2.2.0-cpu,2.3.0-cpu", "--publish")
    (world.work / "matrix.yaml").write_text("tiers: {default: {include: [2.2.0-cpu, 2.3.0-cpu]}}")
    world("explain", "old", "--publish")
    path = world.work / "results/explanations/old.json"
    (stored,) = json.loads(path.read_text())["explanations"]
    del stored["method"], stored["proven"]
    path.write_text(json.dumps({"format": 1, "explanations": [stored | {"native": True}]}))

    outside = world("explain", "old", "--publish", "--good", "2.7.0", "--bad", "2.8.0", "--json")
    assert outside.json["explanations"] == []
    assert "no two releases from 2.7.0 to 2.8.0" in outside.err
    (again,) = world("explain", "old", "--publish", "--json").json["explanations"]
    assert (again["verdict"], again["method"]) == ("proven", 2)
    assert world("explain", "old", "--publish", "--json").json["explanations"] == []

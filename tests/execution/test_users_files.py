"""A plain script among the user's files: its working folder, what it may change, reuse, and files of tests."""

import json

import pytest
from support.standin import repackage, write_files
from support.world import ENV

pytestmark = pytest.mark.linux

# Opens a file as torch.jit.load does, unseen by Python.
NATIVE_OPEN = (
    "import ctypes, os\ndef native_open(name, flags=0):\n    return ctypes.CDLL(None).open(name.encode(), flags)\n"
)
# Runs the harness as a user who is not root, or where no namespace can be made.
AS_A_USER = ["unshare", "--user", "--map-user=1000", "--map-group=1000"]
WITHOUT_NAMESPACES = ["bwrap", "--dev-bind", "/", "/", "--unshare-user", "--disable-userns", "--uid", "1000"]


def outputs(result):
    return {name: cell["outcome"]["output"] for name, cell in result.cells.items()}


def make_large(path):
    with path.open("wb") as sparse:
        sparse.truncate(100_000_000_000)


def test_the_working_folder_is_the_users_unless_the_files_are_beside_the_script(world):
    world.cpu_build()
    write_files(world.work, {"both.txt": "here", "sub/both.txt": "beside", "sub/only.ckpt": "beside"})
    sources = {
        "both": "print(open('both.txt').read())",
        "by_way_of_sub": "print(open('sub/only.ckpt').read())",
        "beside": "print(open('only' + '.ckpt').read())",
        "globbed": "import glob\nprint(open(glob.glob('*.ckpt')[0]).read())",
        "checked": "import os\nassert os.path.exists('only.ckpt')\nprint('beside')",
        "fails_later": "import glob\nraise KeyError(open(glob.glob('*.ckpt')[0]).read())",
        "fails_here": "import glob\nraise KeyError(open(glob.glob('*.txt')[0]).read())",
    }
    result = world.run(*(world.script(f"sub/{name}", source) for name, source in sources.items()))
    said = [cell["outcome"]["message"] or cell["outcome"]["output"] for cell in result.cells.values()]
    assert said == ["here", "beside", "beside", "beside", "beside", "'beside'", "'here'"]


@pytest.mark.parametrize("options", [[], ["--fresh"], ["--sandbox"]], ids=["forked", "fresh", "sandboxed"])
def test_without_root_a_huge_file_can_be_overwritten_and_stays(world, overlay, bubblewrap, options):
    world.cpu_build()
    make_large(world.work / "model.pt")
    write_files(world.work, {"locked.txt": ""})
    (world.work / "locked.txt").chmod(0o444)
    saves = "print(os.path.getsize('model.pt'), os.write(native_open('model.pt', os.O_WRONLY | os.O_TRUNC), b'new'))"
    locked = "import os, torch\nprint(os.getuid(), os.access('locked.txt', os.W_OK, effective_ids=True))"
    scripts = [world.script("saves", f"import torch\n{NATIVE_OPEN}{saves}"), world.script("locked", locked)]
    result = world.run(*scripts, *options, before=AS_A_USER)
    assert outputs(result) == {"saves": "100000000000 3", "locked": "1000 False"}
    assert (world.work / "model.pt").stat().st_size == 100_000_000_000
    assert list(world.temp.iterdir()) == []


def test_the_copy_that_follows_a_refusal_leaves_the_users_files_alone(world, overlay):
    world.cpu_build()
    write_files(world.root, {"out/log.txt": "old", "work/model.pt": "old"})
    make_large(world.work / "large.pt")
    saves = "import os, tempfile\nos.replace(tempfile.mkstemp()[1], 'model.pt')\n"
    writes = world.script(
        "writes", saves + "print(open('../out/log.txt').read())\nopen('../out/log.txt', 'w').write('new')"
    )
    misses = world.script("misses", saves + "open('large.pt', 'r+').write('new')")
    cells = world.run(writes, misses).cells
    assert (cells["writes"]["outcome"]["kind"], cells["writes"]["outcome"]["output"]) == ("ok", "old")
    assert cells["misses"]["outcome"]["kind"] == "not-run"
    assert (world.root / "out/log.txt").read_text() == (world.work / "model.pt").read_text() == "old"
    with (world.work / "large.pt").open("rb") as large:
        assert large.read(3) == bytes(3)


def test_a_project_under_pythons_prefix_is_not_taken_for_a_part_of_python(world):
    """As /usr/src/app is under /usr."""
    world.cpu_build()
    script = world.script("s", "import helper\nassert helper.RIGHT")
    world.script("helper", "RIGHT = True")
    world("envs", "python", ENV)
    for path in world.cache.glob("manifests/*.json"):
        manifest = json.loads(path.read_text())
        manifest["prefixes"].append(str(world.root))
        path.write_text(json.dumps(manifest))
    assert world.run(script).cell["outcome"]["kind"] == "ok"
    world.script("helper", "RIGHT = False")
    assert world.run(script).cell["outcome"]["kind"] == "wrong"


def test_without_an_overlay_the_small_is_copied_and_the_user_is_told_of_the_rest(world, bubblewrap):
    world.cpu_build()
    write_files(world.root, {"above.txt": "above", "work/data/a=1.txt": "old"})
    make_large(world.work / "data/large")
    source = """
        import os, pathlib, torch
        (pathlib.Path(__file__).parent / 'data/a=1.txt').write_text('new')
        print(open('data/a=1.txt').read(), open('../above.txt').read(), os.path.getsize('data/large'))
    """
    result = world.run(world.script("a", source), world.script("b", source), before=WITHOUT_NAMESPACES)
    assert set(outputs(result).values()) == {"new above 100000000000"}
    assert (world.work / "data/a=1.txt").read_text() == "old"
    assert result.err.count(f"{world.work / 'data/large'}. A script changes your own files if it writes there") == 1


def test_a_sandbox_shows_neither_hidden_files_nor_other_folders(world, bubblewrap):
    world.cpu_build()
    write_files(
        world.work, {"sub/.token": "private", "sub/.keys/key": "private", "sub/data": "data", "mine": "private"}
    )
    source = "import pathlib\nprint([path.read_text() for path in pathlib.Path().rglob('*') if path.is_file() and path.suffix != '.py'])"
    assert outputs(world.run(world.script("sub/s", source), "--sandbox")) == {"s": "['data']"}


def test_a_result_is_reused_until_a_file_that_the_script_used_changes(world, overlay):
    world.cpu_build()
    outside = world.root / "outside"
    # For each script, its source and a file whose change matters to it.
    cases = {
        "computed": ("open('data/%d.txt' % 1).read()", "data/1.txt"),
        "native": (f"{NATIVE_OPEN}native_open('data/%d.pt' % 2)", "data/2.pt"),
        "child": ("import os\nos.system('cat data/3.tx?')", "data/3.txt"),
        "above": ("open('../' + 'abo' + 've').read()", "../above"),
        "absolute": (f"open({str(outside)!r} + '/' + 'x').read()", "../outside/x"),
        "imported": ("__import__('hel' + 'per')", "helper.py"),
        "globbed": ("import glob\nglob.glob('data/*.new')", "data/a.new"),
        "missed": ("open('data/%d.txt' % 4)", "data/4.txt"),
        "looked_for": ("import os\nos.path.exists('flag%d' % 5)", "flag5"),
    }
    old_files = ["data/1.txt", "data/2.pt", "data/3.txt", "../above", "../outside/x", "helper.py", "notes.txt"]
    write_files(world.work, dict.fromkeys(old_files, "0"))
    scripts = [world.script(name, f"import torch\n{source}") for name, (source, _) in cases.items()]
    scripts.append(world.script("unconcerned", "import torch\nopen('notes.txt').read()\nopen('out', 'w')"))

    def run_again():
        return {name for name, cell in world.run(*scripts).cells.items() if not cell["reused"]}

    run_again()
    assert run_again() == set()
    write_files(world.work, {file: "1" for _, file in cases.values() if file in old_files})
    assert run_again() == {name for name, (_, file) in cases.items() if file in old_files}
    write_files(world.work, {file: "1" for _, file in cases.values()})
    assert {"globbed", "missed", "looked_for"} <= run_again() <= set(cases)


def test_a_file_of_tests_is_run_by_pytest_or_not_at_all(world):
    world.cpu_build()
    unittest = (
        "import unittest\nclass Sums(unittest.TestCase):\n    def test_one(self):\n        self.assertEqual(1, 2)"
    )
    scripts = [
        world.script("tests/test_fails", "def test_one(): pass\ndef test_two(): raise KeyError('two')"),
        world.script("tests/test_passes", "def test_one(number):\n    assert number == 1"),
        world.script("tests/test_skipped", "import pytest\ndef test_one(): pytest.skip()"),
        world.script("without_main", unittest),
    ]
    write_files(world.work, {"tests/conftest.py": "import pytest\n@pytest.fixture\ndef number(): return 1"})
    unavailable = world.run(scripts[0])
    assert (unavailable.code, unavailable.cell["outcome"]["kind"]) == (3, "not-run")
    assert f"python -m pytest {world.work / scripts[0]}" in unavailable.cell["outcome"]["message"]
    for name in ("pytest", "pluggy", "iniconfig", "packaging", "pygments"):
        repackage(world.pypi, name)
    kinds = [cell["outcome"]["kind"] for cell in world.run(*scripts).cells.values()]
    assert kinds == ["raises", "ok", "not-run", "wrong"]
    assert not (world.work / ".pytest_cache").exists()

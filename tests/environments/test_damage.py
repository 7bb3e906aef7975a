"""A damaged cache is repaired or inconclusive, and never gives an outcome."""

import json
import os
import shutil

import pytest
from support.conda_channel import CondaChannel
from support.standin import torch_files, wheel, write_files
from support.world import ENV, eventually

from harness.environments.cache import Cache
from harness.environments.inventory import INVENTORY, find_damage, take_inventory
from harness.environments.repair import discard_damaged_pythons

pytestmark = pytest.mark.linux

LATE = "torch/_dynamo/__init__.py"
USES_LATE_MODULE = "import torch\nfrom torch._dynamo import IMPORTED_IN, fractions\n"
REPAIRED = "so it is installed again"


def installed(world, name=LATE, under="envs/*"):
    (path,) = world.cache.glob(f"{under}/lib/python*/site-packages/{name}")
    return path


def truncate(path):
    os.truncate(path, 5)


def misspell(path):
    """In place, and without changing its size."""
    path.write_text(path.read_text().replace("fractions", "fractionz"))


def remove_package(path):
    for folder in path.parents[2].glob("torch*"):
        shutil.rmtree(folder)


def shadow_a_module(path):
    (path.parents[2] / "fractions.pth").write_text("import sys; sys.modules['fractions'] = None")


def remove_interpreter(path):
    (path.parents[5] / "bin/python").unlink()


def forget_inventories(world):
    """As in a cache that an earlier version filled."""
    for inventory in world.cache.rglob(INVENTORY):
        inventory.unlink()


def assert_repaired(world, script, *options):
    result = world.run(script, "--rerun", *options)
    assert (result.code, result.cell["outcome"]["kind"]) == (0, "ok")
    assert result.err.count(REPAIRED) == 1


@pytest.fixture
def script(world):
    world.cpu_build()
    script = world.script("s", USES_LATE_MODULE)
    assert world.run(script).code == 0
    return script


@pytest.mark.parametrize("has_inventory", [True, False])
def test_each_kind_of_damage_is_repaired(world, script, has_inventory):
    for damage in (os.unlink, truncate, misspell, remove_package, shadow_a_module, remove_interpreter):
        if not has_inventory:
            forget_inventories(world)
        damage(installed(world))
        assert_repaired(world, script)


@pytest.mark.parametrize("has_inventory", [True, False])
def test_a_conda_environment_is_repaired(world, has_inventory):
    (world.work / "repros").mkdir()
    channel = CondaChannel(world)
    channel.pytorch("2.3.1")
    channel.torchvision("0.18.1", torch="2.3.1")
    script = world.script("s", USES_LATE_MODULE)
    world.run(script, "--source", "conda-forge")
    forget_inventories(world)
    assert REPAIRED not in world.run(script, "--rerun", "--source", "conda-forge").err
    for damage in (os.unlink, misspell):
        if not has_inventory:
            forget_inventories(world)
        damage(installed(world))
        assert_repaired(world, script, "--source", "conda-forge")


def test_harmless_changes_cost_no_install(world, script):
    forget_inventories(world)
    assert "installing" not in world.run(script, "--rerun").err
    os.utime(installed(world), (5, 5))
    installed(world).with_name("notes.log").write_text("text")
    os.truncate(installed(world, "torch/__pycache__/*.pyc"), 40)
    result = world.run(script, "--rerun")
    assert result.cell["outcome"]["kind"] == "ok"
    assert "installing" not in result.err


def test_a_stored_result_is_reused_without_looking(world, script):
    installed(world).unlink()
    result = world.run(script)
    assert result.cell["reused"]
    assert REPAIRED not in result.err


@pytest.mark.parametrize("damage", [os.unlink, truncate, misspell])
def test_a_damaged_download_is_not_linked_again(world, script, damage):
    shutil.rmtree(world.cache / "envs")
    (download,) = world.cache.glob(f"downloads/uv/archive-*/*/{LATE}")
    damage(download)
    assert world.run(script, "--rerun").cell["outcome"]["kind"] == "ok"


@pytest.mark.parametrize("has_inventory", [True, False])
def test_a_layer_is_repaired(world, has_inventory):
    world.cpu_build()
    wheel(world.pypi, "addon", "1.0", {"addon.py": "import fractions\n"})
    script = world.script("s", "import torch\nfrom addon import fractions")
    world.run(script, "--with", "addon")
    for name, damage in (("addon.py", misspell), ("addon.py", os.unlink), ("torch-repro-base.pth", truncate)):
        if not has_inventory:
            forget_inventories(world)
        damage(installed(world, name, under="layers/*/*"))
        assert_repaired(world, script, "--with", "addon")


def test_what_cannot_be_repaired_is_inconclusive(world, script):
    truncate(installed(world))
    world.cpu_build().unlink()
    result = world.run(script, "--rerun")
    assert (result.code, result.cell["verdict"]) == (3, "inconclusive")


def test_damage_during_a_run_is_neither_stored_nor_published(world):
    world.cpu_build()
    pause = world.root / "pause"
    waits = f"import os, time\n{world.counting()}while os.path.exists({str(pause)!r}):\n    time.sleep(0.05)\n"
    world.repro("one", waits + USES_LATE_MODULE)
    world.run("one", "--publish")
    (published,) = world.work.glob("results/*.json")
    pause.touch()
    runs = world.runs()
    process = world.start("run", "one", "--env", ENV, "--rerun", "--publish", "--json")
    eventually(lambda: world.runs() > runs)
    installed(world).unlink()
    pause.unlink()
    result = world.finish(process)
    assert (result.code, result.cell["verdict"]) == (3, "inconclusive")
    assert f"{LATE} is missing" in result.cell["outcome"]["message"]
    assert json.loads(published.read_text())["results"]["one"]["repro"]["outcome"]["kind"] == "ok"
    assert world.run("one").cell["outcome"]["kind"] == "ok"


def test_a_script_that_writes_there_gets_no_outcome_from_explain(world):
    world.cpu_build("2.2.0")
    world.cpu_build("2.3.0")
    source = (
        "import os, torch\nif '2.3' in torch.__version__:\n    os.remove(torch.__path__[0] + '/_dynamo/__init__.py')\n"
    )
    result = world("explain", world.script("s", source + USES_LATE_MODULE), "--good", "2.2.0", "--bad", "2.3.0")
    assert result.code == 3
    assert "changed while it was in use" in result.err


def test_bisect_finds_no_change_in_damage(world, script):
    world.cpu_build("2.2.0")
    installed(world).unlink()
    result = world("bisect", script, "--rerun")
    assert (result.code, result.err.count(REPAIRED)) == (1, 1)
    assert "The ends agree" in result.out


def test_runs_that_start_together_share_one_repair(world, script):
    installed(world).unlink()
    processes = [world.start("run", script, "--env", ENV, "--rerun", "--json") for _ in range(3)]
    results = [world.finish(process) for process in processes]
    assert [result.cell["outcome"]["kind"] for result in results] == ["ok"] * 3
    assert sum(result.err.count(REPAIRED) for result in results) == 1


def test_a_damaged_python_is_discarded(tmp_path):
    cache = Cache(tmp_path, cap=10**9, keep_free=0)
    sound, damaged = (
        write_files(cache.folder("pythons/uv", name), torch_files("1")) for name in ("cpython-3.9.1", "cpython-3.10.1")
    )
    take_inventory(sound)
    take_inventory(damaged)
    (damaged / LATE).chmod(0)
    assert [str(file) for file in find_damage(damaged)] == [f"{LATE} has changed"]
    discard_damaged_pythons(cache)
    assert cache.fetched_pythons() == [sound]


@pytest.mark.linux
def test_a_python_outside_the_cache_is_never_taken_for_its_own(tmp_path):
    elsewhere = tmp_path / "original/pythons/conda/3.9"
    own = tmp_path / "copy/pythons/conda/3.10"
    for folder in (own, elsewhere):
        folder.mkdir(parents=True)
        (own.parent / f"cpython-{folder.name}.x").symlink_to(folder)
    assert Cache(tmp_path / "copy", cap=0, keep_free=0).fetched_pythons() == [own.resolve()]

import os
import shutil

import pytest
from support.standin import wheel
from support.world import ENV, eventually

from harness.environments.disk import usage

pytestmark = pytest.mark.linux

MB = 1_000_000
VERSIONS = ["2.1.0", "2.2.0", "2.3.0", "2.4.0"]


def builds(world, **options):
    for version in VERSIONS:
        world.cuda_build(version, padding=10 * MB, **options)
    return [f"{version}-cuda" for version in VERSIONS]


def test_hard_links_count_once(tmp_path):
    (tmp_path / "a").write_bytes(os.urandom(MB))
    os.link(tmp_path / "a", tmp_path / "b")
    assert MB <= usage(tmp_path) < 1.1 * MB


def test_the_least_recently_used_goes_first(world):
    first, second, third, _ = builds(world)
    for env in (first, second, first, third):
        assert world("envs", "python", env, TORCH_REPRO_CACHE_SIZE="38MB").code == 0
    assert world.installed() == [first, third]
    assert usage(world.cache) < 25 * MB


def test_a_run_on_many_environments_fits_where_only_one_environment_does(world):
    script = world.script("s", "import torch, time\ntime.sleep(1)")
    result = world("run", script, "--env", ",".join(builds(world)), "--cache-size", "25MB", "--json")
    assert [cell["outcome"]["kind"] for cell in result.json["results"]] == ["ok"] * 4
    assert usage(world.cache) < 15 * MB


def test_an_environment_in_use_is_never_evicted(world):
    first, second, *_ = builds(world)
    release = world.root / "release"
    source = f"import os, time\n{world.counting()}while not os.path.exists({str(release)!r}):\n    time.sleep(0.05)\nimport torch"
    user = world.start("run", world.script("s", source), "--env", first, "--json")
    eventually(world.runs)
    crowded = world("envs", "python", second, "--cache-size", "25MB")
    pruned = world("envs", "prune", "--all")
    release.touch()
    assert (crowded.code, world.finish(user).cell["outcome"]["kind"]) == (3, "ok")
    assert "Raise --cache-size" in crowded.err
    assert "is in use" in pruned.err


def test_free_space_is_left_alone(world):
    world.cpu_build()
    result = world("envs", "python", ENV, TORCH_REPRO_KEEP_FREE=f"{shutil.disk_usage(world.root).total // MB}MB")
    assert (result.code, world.installed()) == (3, [])
    assert "must stay so" in result.err


def test_shared_packages_are_stored_once_and_pruned_with_their_last_user(world):
    os.utime(wheel(world.pypi, "big", "1", {"big.bin": "x" * 20 * MB}), (0, 0))
    first, second, *_ = builds(world, requires=["big"])
    world("envs", "python", first)
    world("envs", "python", second)
    assert len({file.stat().st_ino for file in world.cache.glob("envs/*/lib/*/site-packages/big.bin")}) == 1
    listed = world("envs", "--json").json
    assert [environment["bytes"] // MB for environment in listed["environments"]] == [30, 30]
    assert listed["bytes"] // MB in (40, 41)
    assert world("envs", "prune", "2.1.*", "--json").json["removed"] == [first]
    assert usage(world.cache) // MB in (30, 31)
    world("envs", "prune", "--all")
    assert usage(world.cache) < MB


def test_bytecode_is_written_once(world):
    world.cpu_build()
    script = world.script("s", "import torch")
    world.run(script, PYTHONDONTWRITEBYTECODE="1")
    (compiled,) = world.cache.glob("envs/*/lib/*/site-packages/torch/__pycache__/*")
    written = compiled.stat().st_mtime_ns
    world.run(script, "--rerun")
    assert compiled.stat().st_mtime_ns == written


@pytest.mark.parametrize("source", ["pypi", "pytorch", "folder"])
def test_a_pruned_environment_can_be_installed_again(world, source):
    folder = world.cpu_build().parent
    world.cuda_build("2.3.1")
    arguments = {"pypi": ["2.3.1-cuda"], "pytorch": [ENV], "folder": [ENV, "--index", folder]}[source]
    world("envs", "python", *arguments)
    assert world("envs", "prune", "--all", "--json").json["removed"] == arguments[:1]
    assert world("envs", "python", *arguments).code == 0


@pytest.mark.parametrize("limit", [{"TORCH_REPRO_CACHE_SIZE": "15MB"}, {"TORCH_REPRO_KEEP_FREE": "900TB"}])
def test_an_install_that_can_never_fit_evicts_nothing(world, limit):
    first, second, *_ = builds(world)
    world("envs", "python", first)
    assert (world("envs", "python", second, **limit).code, world.installed()) == (3, [first])

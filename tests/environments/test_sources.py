import hashlib
import json
import socket

import pytest
from support.index_server import upload
from support.standin import PYTHON, torch_wheel, wheel, write_files
from support.world import ENV

from harness.core.versions import parse_version
from harness.environments.pythons import ranked

VERSIONS = "import numpy, setuptools, torch, torchvision\nprint(*(m.__version__ for m in (torch, torchvision, numpy)))"


@pytest.fixture
def dead_address():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return f"http://127.0.0.1:{listener.getsockname()[1]}"


def source_and_versions(world, env, *options, **variables):
    cell = world("run", world.script("versions", VERSIONS), "--env", env, "--json", *options, **variables).cell
    return cell["column"]["source"], cell["outcome"]["output"] or cell["outcome"]["message"]


def upload_two_releases_and_their_numpys(world):
    world.cuda_build("2.3.1", day="2024-06-01")
    world.cuda_build("2.4.0", day="2024-08-01")
    upload(wheel(world.pypi, "numpy", "1.26.4"), "2024-06-05")
    upload(wheel(world.pypi, "numpy", "2.0.0"), "2024-06-20")
    upload(torch_wheel(world.pypi, "2.3.1", platform="other"), "2024-07-20")


def test_a_release_gets_the_packages_of_its_day(world):
    upload_two_releases_and_their_numpys(world)
    assert source_and_versions(world, "2.3.1-cuda") == ("pypi", "2.3.1 0.18.1 1.26.4")
    assert source_and_versions(world, "2.4.0-cuda") == ("pypi", "2.4.0 0.19.0 2.0.0")


@pytest.mark.parametrize(("build", "cuda"), [("cpu", None), ("cu118", "11.8")])
def test_pytorchs_index_is_pinned_from_pypi(world, build, cuda):
    upload_two_releases_and_their_numpys(world)
    torch_wheel(world.pytorch / build, f"2.3.1+{build}", cuda=cuda, requires=["only_here"])
    for name, version in (("torchvision", f"0.18.1+{build}"), ("torchvision", f"0.19.0+{build}"), ("only_here", "1")):
        wheel(world.pytorch / build, name, version)
    wheel(world.pytorch / build, "numpy", "2.1.2")
    assert source_and_versions(world, f"2.3.1-{build}") == ("pytorch", f"2.3.1+{build} 0.18.1+{build} 1.26.4")


def test_cuda_from_pytorchs_index_is_the_releases_default(world):
    for build, cuda in (("cu118", "11.8"), ("cu121", "12.1"), ("cu124", "12.4")):
        torch_wheel(world.pytorch / build, f"2.4.0+{build}", cuda=cuda)
        wheel(world.pytorch / build, "torchvision", f"0.19.0+{build}")
    assert source_and_versions(world, "2.4.0-cuda") == ("pytorch", "2.4.0+cu121 0.19.0+cu121 1.26.0")


def test_pips_configured_index_is_passed_on(world):
    upload_two_releases_and_their_numpys(world)
    write_files(world.root, {"pip.conf": f"[global]\nindex-url = {world.variables.pop('PIP_INDEX_URL')}\n"})
    variables = {"PIP_CONFIG_FILE": str(world.root / "pip.conf"), "XDG_CONFIG_HOME": str(world.root)}
    assert source_and_versions(world, "2.3.1-cuda", **variables) == ("pypi", "2.3.1 0.18.1 1.26.4")


def test_a_folder_of_wheels_works_with_no_index_and_notices_a_rebuild(world, dead_address):
    folder = world.root / "my wheels"
    script = world.script("s", "import torch\nprint(torch.MARK)")
    for mark in ("first", "second"):
        torch_wheel(folder, "2.3.1", f"MARK = {mark!r}")
        cell = world.run(script, "--index", folder, PIP_INDEX_URL=dead_address).cell
        assert (cell["column"]["source"], cell["outcome"]["output"]) == ("custom", mark)


def test_a_build_that_does_not_exist_is_a_skip(world):
    world.cpu_build()
    torch_wheel(world.pytorch / "cpu", "2.4.0+cpu", platform="other")
    result = world.run(
        world.script("s", "pass"), "--env", "2.4.0-cpu", "--env", "2.3.1-cu999", "--env", "2.3.1-cpu-py3.19"
    )
    *skipped, measured = result.json["environments"]
    assert (result.code, measured["status"]) == (0, "measured")
    assert [environment["status"] for environment in skipped] == ["skipped"] * 3
    assert f"has it for Python {PYTHON} only" in skipped[2]["reason"]


def test_unreachable_is_said_once_and_never_called_nonexistent(world, dead_address):
    arguments = [world.script("s", "pass"), "--env", "2.4.0-cpu"]
    result = world.run(*arguments, TORCH_REPRO_PYTORCH_INDEX=dead_address)
    assert (result.code, result.err.count("Cannot reach PyTorch's index")) == (3, 1)
    assert {environment["status"] for environment in result.json["environments"]} == {"failed"}
    assert "no such build" not in result.out


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"code": "raise ImportError('cannot enable executable stack')"}, "cannot enable executable stack"),
        ({"code": "__version__ = '2.2.0'"}, "turned out to be a CPU build of torch 2.2.0"),
        ({"cuda": "12.1"}, "turned out to be a CUDA 12.1 build"),
    ],
)
def test_an_unsound_environment_is_refused_and_the_others_still_run(world, options, reason):
    world.cpu_build(**options)
    world.cpu_build("2.4.0")
    result = world("run", world.script("s", "raise KeyError"), "--env", ENV, "--env", "2.4.0-cpu")
    assert result.code == 3
    assert reason in result.out
    assert "s  - ?    raises" in result.out
    assert [folder.name[:5] for folder in world.cache.glob("envs/*")] == ["2.4.0"]


def test_published_versions_serve_as_pins(world):
    upload_two_releases_and_their_numpys(world)
    world.repro("one", VERSIONS)
    world("run", "--env", "2.3.1-cuda", "--publish")
    (setup,) = json.loads(next(world.work.glob("results/*.json")).read_text())["setups"].values()
    numpy = next(world.pypi.glob("numpy-1.26.4*"))
    assert setup["files"][numpy.name] == hashlib.sha256(numpy.read_bytes()).hexdigest()
    upload(wheel(world.pypi, "numpy", "1.26.9"), "2024-06-06")
    assert source_and_versions(world, "2.3.1-cuda", TORCH_REPRO_CACHE=str(world.root / "other"))[1].endswith("1.26.4")


@pytest.mark.parametrize(
    ("version", "offered", "best"),
    [("1.10.0", "3.7 3.8 3.9", "3.9"), ("2.0.1", "3.9 3.10 3.11", "3.10"), ("2.1.0", "3.10 3.11", "3.11"), ("2.30.0", "3.14 3.13", "3.13")],
)  # fmt: skip
def test_the_default_python(version, offered, best):
    assert ranked(offered.split(), parse_version(version))[0] == best

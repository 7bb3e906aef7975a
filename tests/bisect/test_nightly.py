"""Nightlies, through real installs from a loopback index laid out like PyTorch's."""

import json

import pytest
from support.standin import torch_wheel, wheel

GOOD, BAD = "def op(): pass", "def op(): raise ValueError('broken')"
# Some days have none, and the one of 5 February does not import.
DAYS = {"2.2.0": ["20231201", "20231210"], "2.3.0": ["20231215", "20240110", "20240203", "20240205", "20240208", "20240301"], "2.4.0": ["20240320", "20240401"]}  # fmt: skip


def behaviour(day, broken_from):
    if day == "20240205":
        return "raise ImportError"
    return BAD if day >= broken_from else GOOD


def nightlies(folder, days=DAYS, broken_from="20240205"):
    for release, dates in days.items():
        for day in dates:
            torch_wheel(folder, f"{release}.dev{day}+cpu", behaviour(day, broken_from), commit=day * 5)
            wheel(folder, "torchvision", f"0.18.0.dev{day}+cpu", requires=[f"torch=={release}.dev{day}"])
    return folder


@pytest.fixture
def script(world):
    world.cpu_build("2.2.2", GOOD)
    world.cpu_build("2.3.0", BAD)
    return world.script("s", "import torch\ntorch.op()")


def test_from_releases_to_two_commits_on_main(world, script):
    nightlies(world.pytorch / "nightly/cpu")

    def commits_api(handler):
        if is_api := handler.path.startswith("/api/repos/pytorch/pytorch/git/commits/"):
            handler.answer(200, json.dumps({"message": f"nightly release ({handler.path[-4:] * 10})\n\nmore"}).encode())
        return is_api

    world.server.fault = commits_api
    result = world("bisect", script, "--nightly", "--json")
    nightly = result.json["nightly"]
    assert result.json["transitions"][0]["after"] == "2.3.0"
    assert (nightly["before"], nightly["after"]) == ("2.3.0.dev20240203", "2.3.0.dev20240208")
    assert nightly["untested"] == ["2.3.0.dev20240205"]
    assert "torchvision 0.18.0.dev20240208" in nightly["environments"][1]
    assert nightly["compare"] == f"https://github.com/pytorch/pytorch/compare/{'0203' * 10}...{'0208' * 10}"
    assert not any("20240401" in request for request in world.server.requests)


def test_from_a_folder_and_without_github(world, script):
    result = world("bisect", script, "--nightly-index", nightlies(world.root / "kept"))
    assert f"Commits on nightly: {'20240203' * 5} and {'20240208' * 5}" in result.out


@pytest.mark.parametrize(
    "days", [{}, {"2.9.0": ["20250801", "20250802"]}, {"2.3.0": ["20240301"], "2.4.0": ["20240320"]}]
)
def test_the_release_answer_is_kept_when_the_nightlies_have_expired(world, script, days):
    nightlies(world.pytorch / "nightly/cpu", days)
    result = world("bisect", script, "--nightly", "--json")
    assert (result.code, result.json["transitions"][0]["after"], result.json["nightly"]) == (0, "2.3.0", None)
    assert "No answer from the nightlies" in result.json["remark"]


def test_a_regression_that_no_release_has_yet(world):
    world.cpu_build("2.1.0", GOOD)
    world.cpu_build("2.2.0", GOOD)
    nightlies(world.pytorch / "nightly/cpu", broken_from="20240401")
    (found,) = world("bisect", world.script("s", "import torch\ntorch.op()"), "--nightly", "--json").json["transitions"]
    assert (found["before"], found["after"]) == ("2.4.0.dev20240320", "2.4.0.dev20240401")


def test_nightlies_as_bounds_on_a_named_index(world, script):
    nightlies(world.pytorch / "nightly/cpu", broken_from="20240110")
    bounds = ["--good", "2.2.0.dev20231210", "--bad", "2.3.0.dev20240203+cpu"]
    result = world("bisect", script, *bounds, "--index", f"{world.server.url}/whl/nightly/cpu", "--json")
    assert [transition["after"] for transition in result.json["transitions"]] == ["2.3.0.dev20240110"]

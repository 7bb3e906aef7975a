import pytest
from support.standin import torch_wheel, write_files
from support.world import ENV


def test_it_shows_the_sources_and_the_commands_and_leaves_the_answer_alone(world):
    world.cpu_build()
    world.repro("one", "import torch")
    result = world.run("--verbose")
    assert result.cell["verdict"] == "expected"
    assert "PyTorch's index" in result.err
    assert "pip sync" in result.err
    assert "one (repro.py) on 2.3.1-cpu: not reused, as it has no stored result" in result.err
    assert "reused" not in world.run("--rerun").err


def test_it_says_why_a_result_was_or_was_not_reused(world):
    world.cpu_build()
    folder = world.repro("one", "import torch")
    world.run()
    assert "one (repro.py) on 2.3.1-cpu: reused from" in world("-v", "run", "--env", ENV).err
    assert "not reused, as --rerun was given" in world.run("-v", "--rerun").err
    assert "not reused, as its limits changed" in world.run("-v", "--timeout", "50").err
    assert "not reused, as it has 1 run on record, and 2 are wanted" in world.run("-v", "--repeat", "2").err
    write_files(folder, {"repro.py": "import torch  # edited"})
    assert "not reused, as its script changed" in world.run("-v").err


def test_it_shows_no_secret(world):
    torch_wheel(world.pypi, "2.3.1+cpu")
    world.repro("one", "import torch")
    index = world.server.url.replace("://", "://user:hunter2@") + "/simple"
    result = world.run("-v", "--index", index, "--setenv", "TOKEN=hunter2")
    assert result.code == 0
    assert "hunter2" not in result.err


@pytest.mark.parametrize("arguments", ["-v bisect absent.py --python x", "bisect absent.py -v --python x"])
def test_git_is_stopped_by_an_error_wherever_the_flag_stands(world, arguments):
    assert world(*arguments.split()).code == 128

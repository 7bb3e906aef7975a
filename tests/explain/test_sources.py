from support.standin import torch_wheel


def test_builds_of_two_sources_are_not_compared(world):
    """The cache has 2.2.0 from PyPI and 2.3.0 from PyTorch's index, which is built otherwise. Only PyPI has both."""
    world.cuda_build("2.2.0", "def answer(): return 1")
    world.cuda_build("2.3.0", "def answer(): return 2")
    torch_wheel(world.pytorch / "cu121", "2.3.0+cu121", "def answer(): return 3", cuda="12.1")
    script = world.script("asks", "import torch\nassert torch.answer() == 1")
    world("run", script, "--env", "2.2.0-cuda", "--source", "pypi")
    world("run", script, "--env", "2.3.0-cuda", "--source", "pytorch")
    assert set(world.installed()) == {"2.2.0-cuda", "2.3.0-cuda"}
    found = world("explain", script, "--good", "2.2.0", "--bad", "2.3.0", "--json").json
    assert "+    return 2" in found["proven"][0]["diff"]

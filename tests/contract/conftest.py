import shutil

import pytest
from support.standin import write_files

# The repros in there are data, which the plugin must not run.
collect_ignore = ["format1"]

OLD_TORCH = """
    import warnings
    from math import floor

    def total():
        return floor(3.5)

    def load():
        warnings.warn("load is deprecated", FutureWarning)

    def save():
        raise OSError("the archive has no room left")

    def resize():
        raise ValueError("the size must be a pair")
"""
NEW_TORCH = """
    import warnings

    def total():
        return 4

    def load():
        warnings.warn("load is deprecated", FutureWarning)
        try:
            raise ValueError("the checkpoint has no header")
        except ValueError as error:
            raise RuntimeError("loading failed") from error

    def save():
        pass

    def resize():
        raise TypeError("the size must be a tuple")
"""
MATRIX = """
    releases: [2.2.0, 2.3.0]
    tiers:
      default: {releases: ">=2.2", builds: [cpu]}
"""
DESCRIPTION = """\
sources: [https://example.org/report]
cause: Why it happens.
advice: What to do.
"""
# By id: the script's last line, and the rest of repro.yaml.
REPROS = {
    "load-breaks": (
        "torch.load()",
        "expect: {when: {torch: '>=2.3'}, raises: ValueError, message: the checkpoint has no header}",
    ),
    "save-is-fixed": (
        "torch.save()",
        "expect: {when: {torch: '<2.3'}, raises: OSError, message: the archive has no room left}",
    ),
    "resize-changes": (
        "torch.resize()",
        "expect:\n"
        "  - {when: {torch: '<2.3'}, raises: ValueError, message: the size must be a pair}\n"
        "  - {raises: TypeError, message: the size must be a tuple}",
    ),
    "total-is-wrong": (
        "assert torch.total() == 3, 'the total is off'",
        "requires: {torch: '>=2.3'}\nexpect: {wrong: true}",
    ),
}


@pytest.fixture(scope="module")
def published_once(shared_world):
    shared_world.cpu_build("2.2.0", OLD_TORCH, commit="a" * 40)
    shared_world.cpu_build("2.3.0", NEW_TORCH, commit="b" * 40)
    write_files(shared_world.work, {"matrix.yaml": MATRIX})
    for name, (last_line, rules) in REPROS.items():
        shared_world.repro(name, f"import torch\n{last_line}\n", f"{DESCRIPTION}{rules}\n", workaround="import torch\n")
    result = shared_world("run", "--publish", "--fresh")
    assert result.code == 0, result.out + result.err
    shutil.copytree(shared_world.work, shared_world.root / "published")
    return shared_world


@pytest.fixture
def published(published_once):
    """Four repros, published on two stand-in builds. The workspace is new for each test; the cache is the module's."""
    world = published_once
    shutil.rmtree(world.work)
    shutil.copytree(world.root / "published", world.work)
    world.server.fault = lambda handler: False
    return world

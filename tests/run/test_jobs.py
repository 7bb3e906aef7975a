"""The commands that the workflows call."""

import os
import subprocess
import sys

import pytest
from support.measured import OK, across, publish
from support.standin import torch_wheel, write_files

from harness.catalog.workspace import BUNDLED


def test_missing_releases_and_the_newest_nightly(world):
    publish(world.work, "one", across(OK) | across(OK, build="cuda"))
    for version in ("1.9.0", "2.1.0", "2.2.0", "2.7.0", "2.8.0rc1"):
        world.cpu_build(version)
    for day in ("20260101", "20260102"):
        torch_wheel(world.pytorch / "nightly/cpu", f"2.8.0.dev{day}+cpu")
    world.cuda_build("2.1.0")
    found = world("missing", "--nightly", "--json").json
    assert found == {"environments": ["2.2.0-cpu", "2.7.0-cpu", "2.8.0.dev20260102-cpu"], "not_in_matrix": ["2.7.0"]}
    assert world("missing", "--build", "cuda").out == "The table has every release.\n"
    assert world("missing", "--build", "cuda", "--gpu").out == "2.1.0-cuda\n"
    assert world("matrix", "--json").json == {"environments": ["2.1.0-cpu"]}


def test_only_the_repros_that_a_branch_changed(world):
    world.cpu_build()
    for name in ("same", "edited"):
        world.repro(name, "import torch")
    for command in ("init -q", "add .", "-c user.name=a -c user.email=a@example.org commit -qm first"):
        subprocess.run(["git", *command.split()], cwd=world.work, check=True)
    nothing = world.run("--changed", "HEAD")
    assert (nothing.code, nothing.cells, world.installed()) == (0, {}, [])
    world.repro("edited", "import torch  # now")
    world.repro("new", "import torch")
    assert list(world.run("--changed", "HEAD").cells) == ["edited", "new"]
    assert world.run("--changed", "nowhere").code == 2


def test_quick_leaves_out_slow_repros(world):
    world.cpu_build()
    world.repro("fast", "import torch")
    world.repro("long", "import torch", "slow: true")
    assert list(world.run("--quick").cells) == ["fast"]
    assert (
        "1 passed, 1 deselected" in world("repros", "--repro-env", "2.3.1-cpu", "-m", "not slow", module="pytest").out
    )


@pytest.mark.linux
def test_the_proposal_has_the_releases_and_the_news_but_no_nightly(world):
    def git(*arguments):
        return subprocess.run(["git", *arguments], cwd=world.work, check=True, capture_output=True, text=True).stdout

    publish(world.work, "one", across(OK))
    git("init", "-q")
    git("init", "-q", "--bare", str(world.root / "origin"))
    git("remote", "add", "origin", str(world.root / "origin"))
    publish(world.work, "one", across(OK, OK) | {"2.8.0.dev20260102-cpu": OK})
    write_files(
        world.root,
        {
            "news": "newly failing: `a` @b\nMerged 2 columns.\n",
            "bin/gh": f'#!/bin/sh\n[ "$1" = auth ] || cat > {world.root}/body',
        },
    )
    (world.root / "bin/gh").chmod(0o755)
    path = os.pathsep.join([str(world.root / "bin"), os.path.dirname(sys.executable), os.environ["PATH"]])
    subprocess.run(
        [BUNDLED / ".ci/propose", world.root / "news"], cwd=world.work, env=world.variables | {"PATH": path}, check=True
    )
    pushed = git("ls-tree", "-r", "--name-only", f"origin/{git('branch', '--show-current').strip()}")
    assert "results/2.2.0-cpu" in pushed and ".dev" not in pushed
    assert (world.root / "body").read_text().startswith("    newly failing: `a` @b\n")

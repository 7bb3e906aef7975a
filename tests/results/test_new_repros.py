"""Branches that each add a repro, as docs/adding-a-repro.md has them do it."""

import subprocess

import pytest

FAILS = "import torch\nraise ValueError('the size is not allowed here')"
METADATA = """
sources: https://example.org/1
cause: A cause.
advice: Some advice.
expect: {raises: ValueError, message: size is not allowed}
"""


def git(world, *arguments):
    identity = ["-c", "user.name=a", "-c", "user.email=a@example.org"]
    finished = subprocess.run(["git", *identity, *arguments], cwd=world.work, capture_output=True, text=True)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def commit(world):
    git(world, "add", ".")
    git(world, "commit", "-qm", "A commit")


def add_on_a_branch(world, name, **variables):
    """Both builds are published: one has a column on main, and the other has none."""
    git(world, "switch", "-qc", name, "main")
    world.repro(name, FAILS, METADATA, "import torch")
    assert world("run", name, "--env", "2.3.1-cpu,2.4.0-cpu", "--publish", **variables).code == 0
    commit(world)


def published_cells(world):
    return world("report", "--json").json["results"]


def page(world):
    return (world.work / "docs/compatibility.md").read_text()


@pytest.fixture
def repository(world):
    world.cpu_build("2.3.1")
    world.cpu_build("2.4.0")
    world.repro("old", FAILS.replace("the size", "this old size"), METADATA, "import torch")
    world.run("--publish")
    git(world, "init", "-qb", "main")
    commit(world)
    return world


def test_two_branches_merge_without_a_conflict_and_nothing_is_lost(repository):
    world = repository
    add_on_a_branch(world, "new-a")
    # Another compiler stands for another machine, whose results name another setup.
    add_on_a_branch(world, "new-b", CXX="git")
    git(world, "merge", "-q", "--no-edit", "new-a")
    changes = git(world, "diff", "--name-status", "main").splitlines()
    assert {line[0] for line in changes} == {"A"}
    assert world("check").code == 0
    assert "leaves out 2 new repros" in world("report", "--check").out

    cells = published_cells(world)
    assert [cell["outcome"]["kind"] for cell in cells if cell["repro"] != "old"] == ["raises"] * 4
    world.script("log", "ValueError: the size is not allowed here")
    assert "new-a" in [match["repro"] for match in world("diagnose", "log.py", "--json").json["matches"]]

    assert world("merge", "results").code == 0
    assert not (world.work / "results/new").exists()
    assert published_cells(world) == cells
    assert "new-a" in page(world) and "new-b" in page(world)
    assert world("report", "--check").code == 0


def test_a_run_of_the_whole_catalogue_folds_new_repros_in(repository):
    world = repository
    add_on_a_branch(world, "new-a")
    world.run("old", "--publish", "--rerun")
    assert git(world, "status", "--porcelain") == ""
    world.run("--publish")
    assert not (world.work / "results/new").exists()
    assert len(list(world.work.glob("results/*.json"))) == 2
    assert "new-a" in page(world)


def test_a_new_repro_that_the_page_lists_is_kept_current_there(repository):
    world = repository
    add_on_a_branch(world, "new-a")
    world("report", "--out", "docs")
    assert "new-a" in page(world)
    world.repro("unmeasured", FAILS, METADATA + "requires: {gpu: true}", "import torch")
    assert world("report", "--check").code == 0
    world.repro("new-a", "x = 1\n" + FAILS, METADATA, "import torch")
    assert world("report", "--check").code == 1


def test_outside_git_a_new_repro_goes_straight_into_the_columns(world):
    world.cpu_build()
    world.repro("old", FAILS, METADATA)
    world.run("--publish")
    world.repro("new-a", FAILS, METADATA)
    world.run("new-a", "--publish")
    assert not (world.work / "results/new").exists()
    assert "new-a" in page(world)

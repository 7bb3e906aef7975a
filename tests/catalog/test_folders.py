import shutil

import pytest
from support.standin import write_files
from support.world import HEADER


@pytest.mark.linux
def test_linked_folders_are_part_of_the_catalogue(world):
    world.repro("here", "pass")
    write_files(world.root / "elsewhere/deep/linked", {"repro.py": "", "repro.yaml": HEADER})
    write_files(world.root / "other", {"repro.py": "", "repro.yaml": HEADER})
    (world.work / "repros/linked-area").symlink_to(world.root / "elsewhere/deep")
    (world.work / "repros/area/other").symlink_to(world.root / "other")
    (world.work / "repros/area/loop").symlink_to(world.work / "repros")
    assert [repro["id"] for repro in world("list", "--json").json["repros"]] == ["here", "other", "linked"]
    shutil.rmtree(world.root / "other")
    broken = world("list")
    assert broken.code == 2
    assert "area/other: this link leads nowhere" in broken.err


def test_a_named_catalogue_brings_its_matrix(world):
    world.cpu_build("2.2.0")
    files = {"repros/a/one/repro.py": "", "repros/a/one/repro.yaml": HEADER}
    write_files(world.root / "theirs", files | {"matrix.yaml": "tiers: {default: {include: 2.2.0-cpu}}"})
    write_files(world.work, {"matrix.yaml": "tiers: {default: {include: 2.3.1-cpu}}"})
    assert world("run", "--repros", world.root / "theirs/repros", "--json").cell["env"] == "2.2.0-cpu"

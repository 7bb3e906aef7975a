from xml.etree import ElementTree

import pytest
from support.standin import write_files


def catalogue(world):
    world.cpu_build("2.2.0")
    world.cpu_build("2.3.1")
    world.repro("known", "import torch\nraise KeyError", "expect: {raises: KeyError}")
    world.repro("regressed", "import torch\nassert torch.__version__ < '2.3'", "requires: {torch: '>=2.3'}")
    write_files(world.work, {"matrix.yaml": "tiers: {default: {include: [2.2.0-cpu, 2.3.1-cpu]}}"})


def test_one_item_for_each_repro_and_environment(world):
    catalogue(world)
    result = world("repros", "--torch-repro", "-n", "2", "--junitxml", "out.xml", module="pytest")
    cases = ElementTree.parse(world.work / "out.xml").iter("testcase")
    assert {case.get("name"): [each.tag for each in case if each.tag != "properties"] for case in cases} == {
        "known[2.2.0-cpu]": [],
        "known[2.3.1-cpu]": [],
        "regressed[2.2.0-cpu]": ["skipped"],
        "regressed[2.3.1-cpu]": ["failure"],
    }
    assert "rerun:    torch-repro run regressed --env 2.3.1-cpu" in result.out


def test_a_keyword_selects_and_installs_only_what_it_needs(world):
    catalogue(world)
    result = world("repros", "--torch-repro", "-k", "known and 2.3.1", module="pytest")
    assert "1 passed, 3 deselected" in result.out
    assert world.installed() == ["2.3.1-cpu"]


def test_it_stays_out_of_other_projects(world):
    catalogue(world)
    source = "import sys\ndef test_alone():\n    assert 'harness' not in sys.modules"
    write_files(world.work, {"test_theirs.py": source})
    assert "1 passed in" in world(module="pytest").out


@pytest.mark.parametrize("own_module", ["harness.py", "harness/__init__.py"])
def test_a_project_may_have_a_harness_of_its_own(world, own_module):
    source = "import harness\ndef test_theirs():\n    assert harness.THEIRS"
    write_files(world.work, {own_module: "THEIRS = True", "test_theirs.py": source})
    assert "1 passed in" in world(module="pytest").out
    asked = world("--torch-repro", module="pytest")
    assert asked.code == pytest.ExitCode.USAGE_ERROR
    assert "hides torch-repro's package" in asked.err


def test_a_broken_repro_is_a_collection_error(world):
    world.repro("one", "pass", "bogus: 1")
    result = world("repros", "--torch-repro", module="pytest")
    assert result.code == 2
    assert "repro.yaml:3: unknown key 'bogus'" in result.out

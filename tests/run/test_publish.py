import json

from support.standin import write_files
from support.world import ENV

RAISES = "import os, torch\nraise ValueError(f'pid {os.getpid()} in {os.getcwd()} of {torch.__file__}')"
EXPECTS = "expect: [{raises: ValueError}]"


def published(world):
    files = [*world.work.glob("results/*"), *world.work.glob("docs/*")]
    return {file.name: file.read_text() for file in files}


def reported(world):
    return {(cell["repro"], cell["env"]): cell for cell in world("report", "--json").json["results"]}


def test_only_publish_writes_and_the_same_observations_change_no_byte(world):
    world.cpu_build()
    world.repro("one", RAISES, EXPECTS, "import torch")
    world.repro("two", "import torch")
    world.run()
    assert published(world) == {}
    world.run("--publish")
    first = published(world)
    assert len(first) == 4
    assert not any(private in str(first) for private in (str(world.root), "127.0.0.1"))
    world.run("--publish", "--rerun", "--fresh")
    assert published(world) == first


def test_published_results_never_stand_in_for_running(world):
    world.cpu_build()
    world.repro("one", world.counting())
    world.run("--publish")
    assert not world.run(TORCH_REPRO_CACHE=str(world.root / "other")).cell["reused"]
    assert world.runs() == 2


def test_publishing_touches_only_cells_that_were_measured(world):
    world.cpu_build()
    world.repro("one", RAISES, EXPECTS)
    world.repro("two", RAISES, EXPECTS)
    world.run("--publish")
    world.repro("two", RAISES, f"{EXPECTS}\nrequires: {{gpu: true}}")
    world.repro("unsound", "import absent", "", "import absent")
    world.run("two", "unsound", "--publish")
    assert [cell["outcome"]["kind"] for cell in reported(world).values()] == ["raises", "raises", "not-run"]


def test_a_real_edit_makes_a_result_stale_and_a_comment_does_not(world):
    world.cpu_build()
    folder = world.repro("one", RAISES, EXPECTS)
    world.run("--publish")
    write_files(folder, {"repro.py": f"# A comment.\n{RAISES}"})
    assert (reported(world)["one", ENV]["outcome"]["kind"], world("report", "--check").code) == ("raises", 0)
    write_files(folder, {"repro.py": f"x = 1\n{RAISES}"})
    assert (reported(world)["one", ENV]["outcome"]["kind"], world("report", "--check").code) == ("not-run", 1)


def test_both_sides_of_a_change_are_confirmed_in_fresh_processes(world):
    for version in ("2.1.0", "2.2.0", "2.3.0", "2.4.0"):
        world.cpu_build(version)
    world.repro(
        "changes", "import torch\nassert torch.__version__ < '2.3'", "expect: {when: {torch: '>=2.3'}, wrong: true}"
    )
    world.repro("steady", "import torch")
    world("run", "--env", "2.1.0-cpu,2.2.0-cpu", "--publish")
    world("run", "--env", "2.3.0-cpu,2.4.0-cpu", "--publish")
    fresh = [place for place, cell in reported(world).items() if cell["fresh"]]
    assert fresh == [("changes", "2.2.0-cpu"), ("changes", "2.3.0-cpu")]


def test_a_lucky_run_does_not_publish_a_flaky_failure_as_fixed(world):
    world.cpu_build()
    first_only = f"import os\n{world.counting()}assert os.path.getsize({str(world.root / 'runs')!r}) > 1"
    world.repro("one", first_only, "expect: [{wrong: true}]")
    world.run("--repeat", "3", "--publish")
    world.run("--rerun", "--publish")
    assert reported(world)["one", ENV]["verdict"] == "flaky"
    assert "flaky on 2.3.1: 1 of 3 runs" in published(world)["compatibility.md"]


def test_sources_do_not_overwrite_each_other(world):
    wheel = world.cpu_build()
    world.repro("one", "import torch")
    world.run("--publish")
    world.run("--publish", "--index", wheel.parent)
    assert [cell["column"]["source"] for cell in world("report", "--json").json["results"]] == ["custom", "pytorch"]


def test_a_damaged_or_newer_file_is_named_and_left_alone(world):
    world.cpu_build()
    world.repro("one", "import torch")
    world.run("--publish")
    (file,) = world.work.glob("results/*.json")
    newer = json.dumps(json.loads(file.read_text()) | {"format": 2})
    for content, words in ((newer, "by a later torch-repro"), ("{\n<<<<<<< HEAD", ":2: damaged")):
        file.write_text(content)
        result = world.run("--publish")
        assert (result.code, file.read_text()) == (2, content)
        assert file.name in result.err and words in result.err

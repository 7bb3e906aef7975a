import shutil
from functools import reduce

from hypothesis import given
from hypothesis import strategies as st
from support.measured import OK, WRONG, across, error, publish
from support.standin import write_files
from support.world import HEADER

from harness.core.outcome import Observation, not_run
from harness.core.signature import identity
from harness.results.joining import join_observations

RAISES = HEADER + "expect: {raises: RuntimeError}"
observations = st.builds(
    lambda outcome, times, **rest: Observation(script="s", outcome=outcome.model_copy(update={"times": times}), **rest),
    st.sampled_from([OK, WRONG, error("size 1"), error("size 2"), not_run("needs a GPU"), not_run("other")]),
    st.integers(1, 3),
    date=st.sampled_from(["2026-01-01", "2026-02-02"]),
    setup=st.sampled_from("ab"),
    fresh=st.booleans(),
)


@given(st.lists(observations, min_size=1, max_size=5), st.randoms())
def test_order_and_repeats_change_nothing_and_no_measurement_is_lost(given_ones, random):
    whole = reduce(join_observations, given_ones)
    assert reduce(join_observations, random.sample(given_ones * 2, 2 * len(given_ones))) == whole
    measured = {identity(each.outcome) for each in given_ones if each.outcome.kind != "not-run"}
    assert not measured or set(map(identity, whole.outcomes)) == measured


def stored(folder):
    return {path.name: path.read_text() for name in ("results", "docs") for path in folder.glob(f"{name}/*")}


def test_two_shards_give_the_table_of_one_run(world):
    world.cpu_build("2.2.0")
    world.cpu_build("2.3.1")
    world.repro(
        "one",
        "import torch\nassert torch.__version__ < '2.3'",
        "expect: {when: {torch: '>=2.3'}, wrong: true}",
        "import torch",
    )
    world.repro("two", "import torch")
    for name, envs in {"whole": "2.2.0-cpu,2.3.1-cpu", "a": "2.2.0-cpu", "b": "2.3.1-cpu"}.items():
        shutil.copytree(world.work / "repros", world.root / name / "repros")
        world("run", "--repros", world.root / name / "repros", "--env", envs, "--publish")
    assert world("merge", world.root / "b", world.root / "a/results").code == 0
    merged = stored(world.work)
    assert merged["compatibility.md"] == stored(world.root / "whole")["compatibility.md"]
    assert world("merge", world.root / "a", world.root / "b").code == 0
    assert stored(world.work) == merged


def test_disagreements_are_kept_and_a_gpu_has_its_own_column(world):
    publish(world.work, "one", across(error("boom"), build="cuda"), RAISES)
    publish(world.root / "shard", "one", across(OK, build="cuda"), RAISES)
    publish(world.root / "shard", "one", across(WRONG, build="cuda"), RAISES, gpu="Some GPU")
    result = world("merge", world.root / "shard")
    assert result.code == 1 and "disagree, all kept: one on 2.1.0-cuda" in result.out
    cells = world("report", "--json").json["results"]
    assert [(each["column"]["gpu"], each["verdict"], each["runs"]) for each in cells] == [
        (None, "flaky", 2),
        ("Some GPU", "surprise", 1),
    ]


def test_outdated_and_damaged_results_are_named_and_lose_nothing(world):
    shard = world.root / "shard"
    for name in ("edited", "kept", "unknown"):
        publish(shard, name, across(OK, OK))
    for name in ("edited", "kept"):
        publish(world.work, name, {})
    write_files(world.work, {"repros/area/edited/repro.py": "import torch\nedited = 1"})
    first, second = sorted(shard.glob("results/*"))
    write_files(shard, {"results/escapes.json": second.read_text().replace('"pytorch"', '"/../../x"')})
    first.write_text(first.read_text()[:99])
    result = world("merge", shard, "--json")
    assert result.code == 2 and f"{first}:" in result.err and "escapes.json: damaged" in result.err
    assert [each["repro"] for each in result.json["refused"]] == ["edited", "unknown"]
    assert [each["outcome"]["kind"] for each in world("report", "--json").json["results"]] == ["not-run", "ok"]

import pytest
from support.measured import HOSTILE, OK, WRONG, across, error, publish


@pytest.fixture(scope="module")
def world(shared_world):
    rows = {
        "breaks": [OK, None, error(HOSTILE)],
        "goes-wrong": [OK, None, WRONG],
        "mended": [error("old"), None, OK],
        "reworded": [error("old"), None, error("new")],
        "same": [error("size 1"), None, error("size 2")],
        "flaky": [error("old"), None, [OK, error("old")]],
        "half-run": [error("old")],
    }
    for name, outcomes in rows.items():
        publish(shared_world.work, name, across(*outcomes))
    return shared_world


def groups(result):
    found = []
    for name in ("broken", "fixed", "changed", "unknown"):
        found.append([entry["repro"] for entry in result.json[name]])
    return found


def test_wrong_results_come_first(world):
    found = groups(world("diff", "2.1", "v2.3.0+cpu", "--json"))
    assert found == [["goes-wrong", "breaks"], ["mended"], ["reworded"], ["half-run"]]
    assert not (world.cache / "envs").exists()


def test_the_text_has_the_same_groups(world):
    lines = world("diff", "2.1.0", "2.3.0").out.splitlines()
    assert lines[0] == "2.1.0 to 2.3.0: CPU build, Python 3.11"
    assert {"Breaks (2)", "Gets fixed (1)", "Fails differently (1)"} <= set(lines)
    assert "    now wrong result: off by one" in lines
    assert lines[-3:] == [
        "Could not be compared (1)",
        "  no answer on 2.3.0: not measured",
        "    half-run, which fails on 2.1.0",
    ]


def test_a_downgrade(world):
    assert groups(world("diff", "2.3.0", "2.1.0", "--json"))[:2] == [["mended"], ["goes-wrong", "breaks"]]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["2.1.0", "2.2.0"], "No results for torch 2.2.0"),
        (["2.1.0", "2.3.0", "--build", "cuda"], "with --build cuda"),
        (["2.1.0", "newest"], "newest"),
    ],
)
def test_nothing_is_guessed(world, arguments, message):
    result = world("diff", *arguments)
    assert result.code == 2
    assert result.out == ""
    assert message in result.err


@pytest.mark.parametrize("command", [["diff", "2.1.0", "2.3.0"], ["report"]])
def test_text_stays_text_in_the_terminal(world, command):
    out = world(*command).out
    assert "a | `b` [red]c[/red] d" in out
    assert "\x1b" not in out

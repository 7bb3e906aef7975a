"""Workspaces in format 1, as they were first written, still open whole. Nothing in format1/ is ever updated."""

import json
import shutil
import sys

import pytest
from contract.stored import HERE, departures_from_example, differences, read_json
from support.standin import torch_files, write_files

FORMAT1 = HERE / "format1"
WORKSPACES = ["measured", "stand-in"]
# Between them, these have every field of an entry and of a setup.
RICHEST_COLUMNS = ["2.2.2-cuda", "2.4.0-cpu", "2.3.1-cpu"]


def open_workspace(world, name):
    shutil.copytree(FORMAT1 / name, world.work, dirs_exist_ok=True)
    return world


@pytest.fixture(params=WORKSPACES)
def workspace(request, world):
    return open_workspace(world, request.param)


@pytest.fixture
def measured(world):
    return open_workspace(world, "measured")


def stored_columns(world):
    return [read_json(path) for path in sorted(world.work.glob("results/*.json"))]


def stored_cells(world):
    """By repro and environment: the column, and the repro's entry in it."""
    cells = {}
    for stored in stored_columns(world):
        for repro, entry in stored["results"].items():
            cells[repro, stored["column"]["env"]] = (stored["column"], entry)
    return cells


def by_repro_and_env(records):
    return {(record["repro"], record["env"]): record for record in records}


def without(fields, *names):
    return {name: value for name, value in fields.items() if name not in names}


def as_printed(observation, shown_kind):
    """An `ok` with the warning that its repro names is shown as `warns`. Counts and provenance are not printed."""
    outcome = without(observation["outcome"], "times", "elsewhere")
    if outcome["kind"] == "ok" and shown_kind == "warns":
        return outcome | {"kind": "warns"}
    return outcome


def count_runs(observation):
    outcomes = [observation["outcome"], *observation.get("others", [])]
    return sum(outcome.get("times", 1) for outcome in outcomes)


def read_evidence(world, name):
    """The site loads its data as scripts, each of which is one call with a JSON argument."""
    script = (world.work / "docs/site/evidence" / f"{name}.js").read_text(encoding="utf-8")
    return json.loads(script[script.index("(") + 1 : script.rindex(")")])


def test_report_gives_back_every_cell_and_none_is_stale(workspace):
    printed = by_repro_and_env(workspace("report", "--json").json["results"])
    stored = stored_cells(workspace)
    assert stored
    for key, (column, entry) in stored.items():
        cell = printed[key]
        expected = {
            "column": column,
            "outcome": as_printed(entry["repro"], cell["outcome"]["kind"]),
            "fresh": entry["repro"].get("fresh", False),
            "workaround": None,
        }
        if "workaround" in entry:
            expected["workaround"] = without(entry["workaround"]["outcome"], "times")
        if entry["repro"]["outcome"]["kind"] != "not-run":
            expected["runs"] = count_runs(entry["repro"])
        assert differences(expected, cell, str(key)) == []


@pytest.mark.parametrize("name", WORKSPACES)
def test_the_expectations_mean_what_they_did(world, name):
    open_workspace(world, name)
    verdicts = {}
    for cell in world("report", "--json").json["results"]:
        verdicts[f"{cell['repro']} on {cell['env']}"] = [cell["outcome"]["kind"], cell["verdict"], cell["expected"]]
    assert departures_from_example(f"format1-{name}-verdicts", verdicts, world) == []


def test_the_site_has_every_cell_and_setup(workspace):
    assert workspace("report", "--out", "docs").code == 0
    exported = by_repro_and_env(read_json(workspace.work / "docs/site/results.json")["results"])
    for key, (column, entry) in stored_cells(workspace).items():
        outcome = entry["repro"]["outcome"]
        expected = dict(column)
        if outcome["kind"] != "not-run":
            expected["date"] = entry["repro"]["date"]
        if outcome["kind"] != "ok":
            expected["kind"] = outcome["kind"]
        if "workaround" in entry:
            expected["workaround"] = entry["workaround"]["outcome"]["kind"]
        assert differences(expected, exported[key], str(key)) == []
    shown_setups = read_evidence(workspace, "_setups")["setups"]
    for stored in stored_columns(workspace):
        for digest, setup in stored["setups"].items():
            assert differences(without(setup, "files"), shown_setups[digest]) == []


def assert_explanation_is_shown(stored, shown):
    assert differences(without(stored, "script", "torchvision", "proven", "suspects"), shown) == []
    for group in ("proven", "suspects"):
        for stored_edit, shown_edit in zip(stored.get(group, []), shown[group], strict=True):
            assert differences(without(stored_edit, "lines"), shown_edit) == []
            for release, line in zip((stored["before"], stored["after"]), stored_edit["lines"], strict=True):
                assert line == 0 or shown_edit["links"][release].endswith(f"#L{line}")


def test_the_site_has_every_explanation(measured):
    measured("report", "--out", "docs")
    paths = list(measured.work.glob("results/explanations/*.json"))
    assert len(paths) == 3, "one proven, one native and one not found"
    for path in paths:
        (stored,) = read_json(path)["explanations"]
        (shown,) = read_evidence(measured, path.stem)["explanations"]
        assert_explanation_is_shown(stored, shown)


def test_diff_gives_back_the_outcomes(measured):
    stored = stored_cells(measured)
    document = measured("diff", "2.2.2", "2.3.0", "--json").json
    fixed = {change["repro"] for change in document["fixed"]}
    assert fixed == {"collate-drops-mapping-attributes", "numpy-not-available", "torchvision-build-mismatch"}
    for change in document["fixed"]:
        for side, env in (("before", "2.2.2-cuda"), ("after", "2.3.0-cuda")):
            _, entry = stored[change["repro"], env]
            assert differences(entry["repro"]["outcome"], change[side]) == []


def test_merging_into_empty_results_keeps_every_field(workspace):
    theirs = (workspace.work / "results").rename(workspace.work / "theirs")
    document = workspace("merge", theirs, "--json").json
    assert (document["refused"], document["damaged"]) == ([], [])
    for path in theirs.glob("*.json"):
        merged = read_json(workspace.work / "results" / path.name)
        assert differences(read_json(path), merged, path.name) == []


@pytest.mark.parametrize("env", RICHEST_COLUMNS)
def test_publishing_into_a_column_keeps_every_field(world, env):
    """Only this machine's own column can be published to, so the stored results are first moved into that one."""
    (column_file,) = FORMAT1.glob(f"*/results/{env}_*.json")
    shutil.copytree(column_file.parents[1] / "repros", world.work / "repros")
    source = write_files(world.root / "source", torch_files("2.3.1+cpu"))
    world.repro("added", "import torch\n")
    publish = ["run", "added", "--python", sys.executable, "--publish"]
    assert world(*publish, PYTHONPATH=str(source)).code == 0
    (own_file,) = world.work.glob("results/*.json")
    stored = read_json(column_file) | {"column": read_json(own_file)["column"]}
    own_file.write_text(json.dumps(stored))

    assert world(*publish, PYTHONPATH=str(source)).code == 0
    rewritten = read_json(own_file)
    assert "added" in rewritten["results"]
    assert differences(stored, rewritten) == []


def advice_with_a_marked_known_json(world):
    known = read_json(world.work / "docs/known.json")
    for repro in known["repros"]:
        repro["advice"] = "Only known.json says this."
    write_files(world.work, {"docs/known.json": json.dumps(known), "log": "RuntimeError: Numpy is not available"})
    (match,) = world("diagnose", "log", "--json").json["matches"]
    assert match["repro"] == "numpy-not-available"
    return match["advice"]


def test_the_stored_known_json_is_worked_out_again(measured):
    """It only saves time, and its fingerprint missed some edits, so it cannot be trusted to be current."""
    assert advice_with_a_marked_known_json(measured) != "Only known.json says this."


def test_known_json_is_used_once_it_is_written_again(measured):
    measured("report", "--out", "docs")
    assert advice_with_a_marked_known_json(measured) == "Only known.json says this."


def test_learn_finds_nothing_to_change(workspace):
    result = workspace("learn", "--dry-run", "--json")
    diffs = [repro["diff"] for repro in result.json["repros"]]
    repro_count = len(list(workspace.work.glob("repros/*/*")))
    assert (result.code, diffs) == (0, [""] * repro_count)


def test_check_finds_no_problem(workspace):
    result = workspace("check", "--json")
    assert (result.code, result.json["problems"]) == (0, [])


@pytest.mark.parametrize(
    ("tier", "environments"),
    [
        ("default", "2.2.2-cuda 2.3.0-cuda 2.4.0-cpu"),
        ("listed", "2.2.2-cuda 2.10.0-cuda"),
        ("pythons", "2.2.2-cuda 2.4.0-cpu 2.4.0-cu126 2.10.0-cpu 2.10.0-cpu-py3.13"),
    ],
)
def test_the_matrix_means_what_it_did(measured, tier, environments):
    assert measured("matrix", tier, "--json").json["environments"] == environments.split()

"""The names that people have typed into scripts and CI: flags, nox sessions, pytest options and repro ids."""

import json
import re
import shutil
from importlib.metadata import distribution

import pytest
from contract.stored import ROOT, lost_names
from support.standin import write_files

SESSIONS = ["repro", "matrix", "bisect", "bench", "report", "tests", "lint"]
# Otherwise nox may install what the noxfile's header asks for.
NOX_OPTIONS = ["--script-mode", "none"]


def first_column(help_text, heading):
    """Of the table under a heading of --help. Lines that are indented further only continue a description."""
    _, _, rest = help_text.partition(f"\n{heading}:\n")
    table, _, _ = rest.partition("\n\n")
    return re.findall(r"^  (\S.*?)(?:  |$)", table, re.MULTILINE)


def commands_and_flags(world, command):
    """Such as "torch-repro envs list" and "torch-repro envs list --json", for a command and all below it."""
    help_text = world(*command, "--help").out
    name = " ".join(["torch-repro", *command])
    found = [name]
    for option in first_column(help_text, "Options"):
        for flag in re.findall(r"(?<!\S)--?[a-z][a-z-]*", option):
            found.append(f"{name} {flag}")
    for subcommand in first_column(help_text, "Commands"):
        found += commands_and_flags(world, [*command, subcommand])
    return found


def test_no_command_or_flag_is_lost(world):
    assert lost_names("flags", commands_and_flags(world, [])) == []


def test_no_bundled_repro_is_lost(world):
    ids = [repro["id"] for repro in world("list", "--json").json["repros"]]
    assert lost_names("repro-ids", ids) == []


def test_no_nox_session_or_tag_is_lost(world):
    noxfile = ["--noxfile", ROOT / "noxfile.py"]
    result = world(*NOX_OPTIONS, *noxfile, "--list", "--json", "--sessions", *SESSIONS, module="nox")
    assert result.code == 0, result.err
    names = []
    for session in json.loads(result.out):
        names.append(session["session"])
        for tag in session["tags"]:
            names.append(f"{session['session']} is tagged {tag}")
    assert lost_names("nox", names) == []


@pytest.fixture
def clone(world):
    """The noxfile, with a uv that installs nothing and programs that only print how they were called."""
    shutil.copy(ROOT / "noxfile.py", world.work)
    shutil.copy(ROOT / "matrix.yaml", world.work)
    write_files(world.work, {"uv.py": f"def find_uv_bin(): return {shutil.which('true')!r}"})
    programs = world.work / ".nox/harness/bin"
    for name in ("torch-repro", "pytest", "python"):
        write_files(programs, {name: f'#!/bin/sh\necho {name} "$@"\n'})
        (programs / name).chmod(0o755)
    return world


@pytest.mark.linux
@pytest.mark.parametrize(
    ("session", "command"),
    [
        ("repro", "torch-repro run"),
        ("matrix(2.3.1-cpu)", "torch-repro run --env 2.3.1-cpu"),
        ("bisect", "torch-repro bisect"),
        ("report", "torch-repro report --out docs"),
        ("bench", "python benchmarks/bench.py"),
        ("tests", "pytest -n auto --dist loadgroup"),
    ],
)
def test_a_nox_session_passes_its_arguments_on(clone, session, command):
    result = clone(*NOX_OPTIONS, "--session", session, "--", "word", "--flag", module="nox", UV_OFFLINE="1")
    assert result.code == 0, result.err
    assert result.out.splitlines() == [f"{command} word --flag"]


def test_the_entry_points():
    entry_points = distribution("torch-repro").entry_points
    assert "torch_repro" in entry_points.select(group="pytest11").names
    assert "torch-repro" in entry_points.select(group="console_scripts").names


def test_no_pytest_option_is_lost(world):
    help_text = world("--help", module="pytest").out
    options = re.findall(r"^  (--torch-repro|--repro-[a-z-]+)", help_text, re.MULTILINE)
    ini_keys = re.findall(r"^  (torch_repro\w* \(\w+\))", help_text, re.MULTILINE)
    assert lost_names("pytest", options + ini_keys) == []


@pytest.mark.parametrize(
    ("ini", "options", "collects"),
    [
        pytest.param("", [], False, id="idle"),
        pytest.param("", ["--torch-repro"], True, id="flag"),
        pytest.param("torch_repro = true", [], True, id="ini key"),
        pytest.param("torch_repro = true", ["-p", "no:torch_repro"], False, id="blocked by name"),
    ],
)
def test_what_turns_the_plugin_on(world, ini, options, collects):
    world.repro("some-repro", "import torch\n")
    matrix = "tiers: {default: {include: [2.3.0-cpu]}}"
    write_files(world.work, {"pytest.ini": f"[pytest]\n{ini}\n", "matrix.yaml": matrix})
    result = world("repros", "--collect-only", "--quiet", *options, module="pytest")
    expected_code = pytest.ExitCode.OK if collects else pytest.ExitCode.NO_TESTS_COLLECTED
    assert result.code == expected_code, result.out + result.err
    assert ("some-repro[2.3.0-cpu]" in result.out) == collects

"""`--verbose` says how each script ran and why, and shows no secrets."""

import logging
import os
import sys

import pytest
from support.world import ENV

from harness.util.process import spawn


@pytest.mark.linux
def test_it_says_which_runs_are_forks_and_why_the_others_are_not(world):
    world.cpu_build()
    scripts = [
        world.script("plain", "import torch"),
        world.script("early", "print(1)\nimport torch"),
        world.script("guessed", "import torch\nif False:\n    torch.compile(1)"),
    ]
    log = world.run(*scripts, "--verbose", "--setenv", "TOKEN=hunter2").err
    assert f"plain.py on {ENV}: running in a fork, with torch imported ahead" in log
    assert f"plain.py on {ENV}: ok after " in log
    assert f"early.py on {ENV}: running in a fresh process, as it does not begin by importing torch" in log
    assert "trying again without importing torch._dynamo ahead, as the script never imported it" in log
    assert "hunter2" not in log


@pytest.mark.linux
def test_it_says_when_the_import_rules_out_forks(world):
    world.cpu_build(code="import threading, time; threading.Thread(target=time.sleep, args=[600], daemon=True).start()")
    scripts = [world.script(name, "import torch") for name in "ab"]
    log = world.run(*scripts, "--verbose").err
    assert "running in a fresh process, as importing torch starts a thread or touches CUDA" in log


def test_a_command_is_logged_without_its_variables_or_passwords(tmp_path, caplog):
    command = [sys.executable, "-c", "pass", "https://user:swordfish@example.invalid/simple"]
    with caplog.at_level(logging.INFO, logger="harness"):
        spawn(command, folder=tmp_path, variables={**os.environ, "TOKEN": "hunter2"}).wait()
    assert "-c pass https://example.invalid/simple" in caplog.text
    assert "swordfish" not in caplog.text
    assert "hunter2" not in caplog.text

"""The parts that need no environment: bounded output, the machine lock and command lines."""

from pathlib import Path

import pytest

from harness.catalog.command import Command
from harness.execution.commands import RunnerCommand
from harness.execution.machine_lock import MachineLock
from harness.execution.scratch import Scratch
from harness.util.bounded_output import HEAD_BYTES, TAIL_BYTES, BoundedOutput
from harness.util.errors import InputError
from harness.util.process import INSIDE


def test_output_is_whole_up_to_the_limit_and_then_loses_its_middle():
    output = BoundedOutput()
    output.add(b"h" * HEAD_BYTES + b"m")
    output.add(b"t" * (TAIL_BYTES - 1))
    assert len(output.text()) == HEAD_BYTES + TAIL_BYTES
    output.add(b"t")
    assert output.text() == "h" * HEAD_BYTES + "\n[...]\n" + "t" * TAIL_BYTES


def test_work_that_overlaps_finds_the_machine_busy_whichever_began_first():
    lock = MachineLock()
    with lock.shared() as first:
        assert not first.overlapped
        with lock.shared() as second:
            assert second.machine_was_busy()
        assert first.machine_was_busy()
    with lock.shared() as later:
        assert not later.overlapped


def words_for(folder, *typed):
    runner = RunnerCommand(Path("python"), Scratch(folder, "scratch"))
    return runner.for_command(Command(typed, folder), search_path="")


def test_the_interpreters_flags_go_before_the_runner(tmp_path):
    words = words_for(tmp_path, "python3", "-O", "-W", "error", "-m", "module", "-x")
    runner = [str(INSIDE / "runner.py"), str(tmp_path / "scratch" / "channel")]
    assert words == ["python", "-O", "-W", "error", *runner, "-m", "module", "-x"]


@pytest.mark.parametrize("arguments", [[], ["-O"], ["-W"], ["-m"], ["-X", "dev", "-c"]])
def test_python_with_nothing_to_run_is_refused(tmp_path, arguments):
    with pytest.raises(InputError, match="nothing to run"):
        words_for(tmp_path, "python", *arguments)

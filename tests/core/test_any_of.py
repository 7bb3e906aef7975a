"""A rule for a script whose way of failing depends on chance."""

import pytest
from support.standin import write_files
from support.world import HEADER

from harness.catalog.loading import load_repro
from harness.core.builds import Column
from harness.core.outcome import Observation, Outcome
from harness.results.cell import Cell
from harness.util.errors import InputError

COLUMN = Column(env="2.0.0-cpu", source="pypi", platform="linux-x86_64", python="3.11")
RULE = """
expect:
  - any_of:
      - crash: true
      - raises: RuntimeError
        message: INTERNAL ASSERT
"""
OK = Outcome(kind="ok")
CRASH = Outcome(kind="crash", type="SIGSEGV", line="f()")
CRASH_WITHOUT_LINE = Outcome(kind="crash", type="SIGSEGV")
KILLED = Outcome(kind="crash", type="SIGKILL")
ASSERTION = Outcome(kind="raises", type="RuntimeError", message="x INTERNAL ASSERT FAILED", line="f()")
UNLISTED = Outcome(kind="raises", type="RuntimeError", message="something else", line="f()")


def cell(folder, metadata, first, *others):
    repro = load_repro(write_files(folder, {"repro.py": "", "repro.yaml": HEADER + metadata}))
    return Cell(repro, COLUMN, Observation(script="", date="", outcome=first, others=others))


@pytest.mark.parametrize(
    ("outcomes", "verdict", "is_unexpected"),
    [
        ([CRASH], "expected", False),
        ([ASSERTION], "expected", False),
        ([CRASH, ASSERTION, CRASH_WITHOUT_LINE], "expected", False),
        ([UNLISTED], "surprise", True),
        ([OK], "surprise", True),
        ([CRASH, UNLISTED], "flaky", True),
        ([OK, CRASH], "flaky", False),
        ([CRASH, ASSERTION, KILLED], "flaky", False),
        ([KILLED], "inconclusive", False),
    ],
)
def test_verdicts(tmp_path, outcomes, verdict, is_unexpected):
    measured = cell(tmp_path, RULE, *outcomes)
    assert (measured.verdict, measured.is_unexpected) == (verdict, is_unexpected)


def test_a_pass_by_luck_can_be_listed(tmp_path):
    assert cell(tmp_path, RULE + "      - ok: true\n", OK).verdict == "expected"


def test_it_is_shown_with_every_alternative(tmp_path):
    assert str(cell(tmp_path, RULE, OK).expected) == "crash or RuntimeError: INTERNAL ASSERT"


@pytest.mark.parametrize(
    ("rule", "line", "words"),
    [
        ("  - any_of: [{crash: true}]", 4, "two or more different outcomes"),
        ("  - any_of: [{crash: true}, {crash: true}]", 4, "two or more different outcomes"),
        ("  - crash: true\n    any_of: [{crash: true}, {hang: true}]", 4, "Move it into the list"),
        ("  - any_of:\n      - crash: true\n      - {hang: true, ok: true}", 6, "exactly one of"),
        ("  - any_of:\n      - crash: true\n      - {hang: true, when: {gpu: true}}", 6, "unknown key 'when'"),
        ("  - anyof: [{crash: true}, {hang: true}]", 4, "Did you mean 'any_of'?"),
    ],
)
def test_faults_name_the_line_and_the_remedy(tmp_path, rule, line, words):
    with pytest.raises(InputError) as fault:
        cell(tmp_path, f"expect:\n{rule}\n", OK)
    assert f"repro.yaml:{line}: " in str(fault.value)
    assert words in str(fault.value)

from support.measured import OK, across, error, publish
from support.world import HEADER

from harness.authoring.check import check_repros
from harness.core.outcome import Outcome
from harness.util.progress import Progress
from harness.workflows.authoring import BuildChoice, LearnRequest, learn_repros

COMPLETE = HEADER + "sources: https://example.org\ncause: Why.\nadvice: What to do.\n"
CRASH = Outcome(kind="crash", type="SIGSEGV")
ERROR = error("an internal assertion failed")
ERROR_IN_2_2 = """\
expect:
  - {when: {torch: "==2.2.*"}, raises: RuntimeError, message: an internal assertion}
  - crash: true
"""


def problems(workspace):
    return [problem.text for problem in check_repros(workspace, []).problems]


def test_rules_that_are_fitted_to_chance_are_reported_and_learn_mends_them(tmp_path):
    workspace = publish(tmp_path, "undefined", across(CRASH, ERROR, CRASH), COMPLETE + ERROR_IN_2_2)
    (problem,) = problems(workspace)
    assert "fitted to chance" in problem
    assert problem.endswith("torch-repro learn undefined")
    no_builds = BuildChoice(env=(), tier=None, index=None)
    request = LearnRequest(names=(), dry_run=False, builds=no_builds, repros=workspace.repros, matrix=workspace.matrix)
    learn_repros(request, Progress())
    assert problems(workspace) == []


def test_a_crash_that_became_an_error_is_no_problem(tmp_path):
    assert problems(publish(tmp_path, "mended", across(CRASH, ERROR), COMPLETE + ERROR_IN_2_2)) == []


def test_a_written_exception_to_a_flaky_failure_is_no_problem(tmp_path):
    outcomes = across([CRASH, OK]) | across(OK, build="cuda")
    rules = "expect: [{when: {build: cuda}, ok: true}, {crash: true}]\n"
    assert problems(publish(tmp_path, "flaky", outcomes, COMPLETE + rules)) == []


def test_each_alternative_must_be_specific(tmp_path):
    rules = "expect: {any_of: [{crash: true}, {raises: RuntimeError, message: failed}]}\n"
    (problem,) = problems(publish(tmp_path, "vague", across(CRASH), COMPLETE + rules))
    assert problem.startswith("'RuntimeError: failed' would match unrelated failures.")

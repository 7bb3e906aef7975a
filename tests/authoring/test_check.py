import pytest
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


def learn_from_published(workspace):
    no_builds = BuildChoice(env=(), tier=None, index=None)
    request = LearnRequest(names=(), dry_run=False, builds=no_builds, repros=workspace.repros, matrix=workspace.matrix)
    learn_repros(request, Progress())


def test_rules_that_are_fitted_to_chance_are_reported_and_learn_mends_them(tmp_path):
    workspace = publish(tmp_path, "undefined", across(CRASH, ERROR, CRASH), COMPLETE + ERROR_IN_2_2)
    (problem,) = problems(workspace)
    assert "fitted to chance" in problem
    assert problem.endswith("torch-repro learn undefined")
    learn_from_published(workspace)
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


@pytest.mark.parametrize("wording", ["it failed", "gpu 无法使用您无法正常开始训练"])
def test_another_wording_must_be_specific(tmp_path, wording):
    metadata = COMPLETE + ERROR_IN_2_2 + f"also_raised_as: [{wording}, the widget would not fit]\n"
    (problem,) = problems(publish(tmp_path, "vague", across(CRASH, ERROR), metadata))
    assert problem.startswith(f"'{wording}' would match unrelated failures.")


def test_another_wording_needs_an_exception(tmp_path):
    metadata = COMPLETE + "expect: [{crash: true}]\nalso_warned_as: the widget would not fit\n"
    (problem,) = problems(publish(tmp_path, "crashes", across(CRASH), metadata))
    assert problem == "also_warned_as gives other words for an exception, and no rule expects one. Remove it."


@pytest.mark.parametrize(("wording", "count"), [("the widget would not fit", 0), ("abort", 1)])
def test_a_crash_may_list_specific_words_that_it_prints(tmp_path, wording, count):
    metadata = COMPLETE + f"expect: [{{crash: true}}]\nalso_raised_as: {wording}\n"
    assert len(problems(publish(tmp_path, "crashes", across(CRASH), metadata))) == count


def test_a_class_of_pythons_own_tells_no_failure(tmp_path):
    metadata = COMPLETE + ERROR_IN_2_2 + "known_by_class: [NotImplementedError, WidgetFittingError]\n"
    (problem,) = problems(publish(tmp_path, "vague", across(CRASH, ERROR), metadata))
    assert problem == "any code raises NotImplementedError. List its message under also_raised_as."


EMPTY = error("expected a non-empty list of 3 tensors")
EMPTY_RULE = "expect: [{raises: RuntimeError, message: expected a non-empty list of ... tensors}]\n"


def beside_a_mistake(root, metadata):
    mistake = COMPLETE.replace("nature: bug", "nature: misuse") + EMPTY_RULE
    publish(root, "everyday", across(EMPTY), mistake)
    return publish(root, "rare", across(EMPTY), metadata)


@pytest.mark.parametrize("names", [[], ["rare"]])
def test_a_bug_with_the_message_of_a_mistake_needs_known_by(tmp_path, names):
    (problem,) = check_repros(beside_a_mistake(tmp_path, COMPLETE + EMPTY_RULE), names).problems
    assert problem.repro.id == "rare"
    assert "the mistake in everyday gives this message too. Under known_by" in problem.text


@pytest.mark.parametrize(
    "metadata",
    [
        COMPLETE + "known_by: stack\n" + EMPTY_RULE,
        COMPLETE + "known_by: []\n" + EMPTY_RULE,
        COMPLETE + EMPTY_RULE.replace("raises:", "refusal: true, raises:"),
        COMPLETE.replace("nature: bug", "nature: misuse") + EMPTY_RULE,
    ],
)
def test_a_shared_message_that_is_accounted_for_is_no_problem(tmp_path, metadata):
    assert problems(beside_a_mistake(tmp_path, metadata)) == []


def test_two_bugs_may_share_a_message(tmp_path):
    publish(tmp_path, "one", across(EMPTY), COMPLETE + EMPTY_RULE)
    assert problems(publish(tmp_path, "other", across(EMPTY), COMPLETE + EMPTY_RULE)) == []


def test_learn_keeps_a_refusal_when_it_moves_its_range(tmp_path):
    rules = ERROR_IN_2_2.replace("raises:", "refusal: true, raises:")
    workspace = publish(tmp_path, "mended", across(CRASH, ERROR, ERROR), COMPLETE + rules)
    learn_from_published(workspace)
    (repro,) = check_repros(workspace, []).repros
    assert [(rule.when.torch, rule.refusal) for rule in repro.metadata.expect] == [
        (("<2.2",), False),
        ((">=2.2",), True),
    ]

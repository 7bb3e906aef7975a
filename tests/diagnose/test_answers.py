"""What is said of a known error is what was measured of that very error."""

import json

import pytest
from support.diagnosing import diagnose, log_of, published_histories
from support.measured import OK, across, error, publish
from support.standin import write_files

from harness.core.builds import LOCAL
from harness.core.outcome import Outcome
from harness.history.errors import error_histories

ODD = error("the size 3 is far too odd")
EVEN = error("the stride is far too even", type="ValueError")
ODD_RULE = "{raises: RuntimeError, message: the size ... is far too odd}"
EVEN_RULE = "{raises: ValueError, message: the stride is far too even}"


def metadata(*rules, nature="bug", more=""):
    return f"title: Sizes\nnature: {nature}\n{more}\nexpect: [{', '.join(rules)}]"


def when(torch, rule, more=""):
    return f"{{when: {{torch: '{torch}'}}, {more}{rule[1:]}"


def matches(world, log):
    write_files(world.work, {"log": log})
    return world("diagnose", "log", "--json").json["matches"]


def faults_in_answer(history, cell):
    answers = [match for match in diagnose(log_of(cell)).matches if match.repro.id == cell.subject.id]
    if not answers:
        return ["not recognised"]
    columns = [other.column for other in history.cells]
    targets = {"--python python" if column.source == LOCAL else f"--env {column.env}" for column in columns}
    faults = []
    if list(answers[0].error.releases) != [str(release) for release in history.releases]:
        faults.append(f"releases {answers[0].error.releases}")
    if answers[0].command.removeprefix(f"torch-repro run {cell.subject.id} ") not in targets:
        faults.append(answers[0].command)
    return faults


@pytest.mark.xdist_group("diagnose")
def test_every_published_error_is_answered_with_its_own_releases_and_command():
    errors = [history for repro in published_histories() for history in error_histories(repro)]
    faults = {}
    for history in errors:
        for wording in history.wordings:
            oldest_and_newest = (wording.cells[0], wording.cells[-1])
            for cell in oldest_and_newest if wording.outcome.kind in ("raises", "warns") else ():
                faults[cell.subject.id, cell.column.env] = faults_in_answer(history, cell)
    assert len(faults) > 200
    assert {cell: found for cell, found in faults.items() if found} == {}


def test_two_errors_of_one_script_have_two_answers(world):
    rules = metadata(when("<2.3", ODD_RULE), when("==2.5.0", EVEN_RULE))
    publish(world.work, "odd", across(ODD, ODD, OK, OK, EVEN, OK), rules)
    odd, even = matches(world, f"{ODD.traceback}\n\n{EVEN.traceback}")
    assert (odd["releases"], odd["fixed_in"], odd["verified"]) == (
        ["2.1.0", "2.2.0"],
        "2.3.0",
        "verified on 2.1.0, 2.2.0",
    )
    assert (odd["upgrade"], odd["command"]) == (
        "Helps: it works on 2.3.0, 2.4.0, 2.6.0.",
        "torch-repro run odd --env 2.2.0-cpu",
    )
    assert (even["affected"], even["fixed_in"], even["command"]) == (
        "2.5.0",
        "2.6.0",
        "torch-repro run odd --env 2.5.0-cpu",
    )


@pytest.mark.parametrize(
    ("stated", "env"),
    [("2.2.0", "2.2.0"), ("2.3.0", "2.2.0"), ("2.5.0", "2.6.0"), ("1.6.0", "2.1.0"), ("2.2.0.dev20231001", "2.2.0")],
)
def test_the_command_names_the_nearest_release(world, stated, env):
    publish(world.work, "odd", across(ODD, ODD, None, None, None, ODD), metadata(ODD_RULE))
    (match,) = matches(world, f"torch {stated}\n{ODD.traceback}")
    assert match["command"] == f"torch-repro run odd --env {env}-cpu"


def test_a_refusal_is_no_bug(world):
    rules = metadata("{when: {torch: '<2.2'}, crash: true}", when(">=2.2", ODD_RULE, "refusal: true, "))
    publish(world.work, "odd", across(Outcome(kind="crash", type="SIGSEGV"), ODD), rules)
    (match,) = matches(world, ODD.traceback)
    assert match["refusal"] and "right to refuse" in match["upgrade"] and "2.2.0" not in match["affected"]


def test_another_error_on_later_releases_is_no_fix(world):
    publish(world.work, "odd", across(ODD, EVEN), metadata(when("<2.2", ODD_RULE), EVEN_RULE))
    (match,) = matches(world, ODD.traceback)
    assert match["upgrade"] == "Does not help: on 2.2.0, the script fails in another way."


def test_the_only_release_that_was_tried_is_no_boundary(world):
    publish(world.work, "other", across(OK, OK, OK))
    publish(world.work, "odd", across(None, ODD, build="cuda"), metadata(ODD_RULE), gpu="Some GPU")
    (match,) = matches(world, ODD.traceback)
    assert "2.2.0 (the only one that could be tried)" in match["affected"]
    assert match["upgrade"] == "Not known: it is there in 2.2.0, and no later release could be tried."


def test_the_workaround_is_shown_as_code(world):
    publish(world.work, "odd", across(ODD), metadata(ODD_RULE))
    (match,) = matches(world, ODD.traceback)
    assert match["workaround"].endswith("workaround.py") and match["workaround_code"] == "import torch  # works\n"
    text = world("diagnose", "log").out
    assert "import torch  # works" in text and "workaround.py" not in text


@pytest.mark.parametrize(
    ("above", "repros"),
    [
        ('  File "fit.py", line 3, in step\n    x = torch.as_odd(y)\n', ["rare", "everyday"]),
        ('  File "fit.py", line 3, in as_odd\n    x = y + 1\n', ["rare", "everyday"]),
        ('  File "lib/as_odd.py", line 3, in step\n    x = y + 1\n', ["rare", "everyday"]),
        ('  File "fit.py", line 3, in step\n    x = torch.has_odd(y) + as_odd_too(y)\n', ["everyday"]),
        ('I never call as_odd.\n  File "fit.py", line 3, in step\n    x = y + 1\n', ["everyday"]),
        ("", ["everyday"]),
    ],
)
def test_a_rare_bug_needs_its_call(world, above, repros):
    publish(world.work, "rare", across(ODD, OK), metadata(when("<2.2", ODD_RULE), more="known_by: as_odd"))
    publish(world.work, "everyday", across(ODD, ODD), metadata(ODD_RULE, nature="misuse"))
    assert [match["repro"] for match in matches(world, f"{above}RuntimeError: {ODD.message}")] == repros


def test_a_rule_of_its_own_can_need_a_call(world):
    rules = metadata(when("<2.2", ODD_RULE, "known_by: as_odd, "), EVEN_RULE)
    publish(world.work, "odd", across(ODD, EVEN), rules)
    assert [match["message"] for match in matches(world, f"{ODD.traceback}\n\n{EVEN.traceback}")] == [EVEN.message]


def test_the_class_in_the_log_decides_between_repros_with_one_message(world):
    publish(world.work, "one", across(ODD), metadata(ODD_RULE))
    publish(world.work, "other", across(ODD.replace(type="ValueError")), metadata(ODD_RULE.replace("Runtime", "Value")))
    assert [match["repro"] for match in matches(world, ODD.traceback)] == ["one"]


def test_an_option_must_be_spelt_as_it_was_measured(world):
    seen = error("unrecognized arguments: --local-rank=0")
    publish(world.work, "odd", across(seen), metadata("{raises: RuntimeError, message: 'arguments: --local-rank='}"))
    assert matches(world, "RuntimeError: unrecognized arguments: --local-\nrank=1")
    assert not matches(world, "RuntimeError: unrecognized arguments: --local_rank=1")


def test_a_gap_ends_with_its_bracket(world):
    seen = error("the size [3] is far too odd")
    publish(world.work, "odd", across(seen), metadata("{raises: RuntimeError, message: 'the size [...] is far'}"))
    assert matches(world, "RuntimeError: the size [4] is far too odd")
    assert not matches(world, "RuntimeError: the size [4], of x, is far too odd")


def test_a_known_json_of_another_shape_is_worked_out_again(world):
    publish(world.work, "odd", across(ODD), metadata(ODD_RULE))
    world("report", "--out", "docs")
    known = json.loads((world.work / "docs/known.json").read_text())
    write_files(world.work, {"docs/known.json": json.dumps(known | {"shape": 1, "repros": []})})
    assert [match["repro"] for match in matches(world, ODD.traceback)] == ["odd"]


def test_a_listed_wording_needs_none_of_the_calls_of_the_measured_one(world):
    more = "known_by: [resize]\nalso_raised_as: the width ... is uneven\nalso_warned_as: widths should be even"
    publish(world.work, "sizes", across(OK, ODD), metadata(when(">=2.2", ODD_RULE), more=more))
    assert [match["repro"] for match in matches(world, "RuntimeError: the width 5 is uneven")] == ["sizes"]
    write_files(world.work, {"log": "NOTE widths should be even\nValueError: something else went wrong"})
    answer = world("diagnose", "log", "--json")
    assert [(match["repro"], match["kind"]) for match in answer.json["matches"]] == [("sizes", "warns")]
    assert [error["line"] for error in answer.json["unknown"]] == ["ValueError: something else went wrong"]


def test_a_listed_wording_stands_for_the_error_of_the_newest_release(world):
    rules = (when("<2.2", ODD_RULE), when(">=2.2", EVEN_RULE))
    publish(world.work, "sizes", across(ODD, EVEN), metadata(*rules, more="also_raised_as: the size is odd, by far"))
    (match,) = matches(world, "RuntimeError: the size is odd, by far")
    assert match["message"] == EVEN.message


def test_a_known_warning_is_called_one(world):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="also_warned_as: widths should be even"))
    write_files(world.work, {"warned": "NOTE widths should be even", "raised": ODD.traceback})
    assert "a mere warning" in world("diagnose", "warned").out
    assert "a mere warning" not in world("diagnose", "raised").out


def test_a_known_warning_that_reads_like_an_error_is_not_listed_again_as_unknown(world):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="also_warned_as: widths should be even"))
    write_files(world.work, {"log": "[W sizes.cpp:6] widths should be even (system error: 10049)"})
    answer = world("diagnose", "log", "--json").json
    assert ([match["repro"] for match in answer["matches"]], answer["unknown"]) == (["sizes"], [])


def test_a_crash_is_known_by_the_words_that_are_listed_for_it(world):
    crash = Outcome(kind="crash", type="SIGABRT")
    more = "also_raised_as: failed assertion the size is odd"
    publish(world.work, "aborts", across(crash, OK), metadata(when("<2.2", "{crash: true}"), more=more))
    write_files(world.work, {"log": "sizes.mm:84: failed assertion `the size is odd'\nAborted (core dumped)"})
    answer = world("diagnose", "log", "--json").json
    (match,) = answer["matches"]
    assert (match["repro"], match["kind"], match["fixed_in"]) == ("aborts", "raises", None)
    assert match["affected"].startswith("not measured in these words. In others, the script fails on 2.1.0")
    assert answer["unknown"] == []
    assert matches(world, "Aborted (core dumped)") == []


def test_a_line_with_a_look_alike_is_another_failure(world):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="look_alikes: the ... shoe"))
    assert matches(world, "RuntimeError: for the left shoe, the size 3 is far too odd") == []
    (match,) = matches(world, "Fitting the left shoe\nRuntimeError: the size 3 is far too odd")
    assert match["repro"] == "sizes"


@pytest.mark.parametrize(
    ("log", "line"),
    [
        ("sizes.exc.SizeRefusal: no such thing", "sizes.exc.SizeRefusal: no such thing"),
        ("sizes.exc.SizeRefusal: backend='x' raised:\nKeyError: 'width'", "KeyError: 'width'"),
    ],
)
def test_a_listed_class_answers_for_a_message_that_no_rule_has(world, log, line):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="known_by_class: SizeRefusal"))
    assert [(match["repro"], match["line"]) for match in matches(world, log)] == [("sizes", line)]


def test_a_listed_class_gives_way_to_a_known_message_and_counts_only_as_a_whole_name(world):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="known_by_class: SizeError"))
    publish(world.work, "strides", across(EVEN), metadata("{raises: ValueError, message: stride is far too even}"))
    log = f"SizeError: backend='x' raised:\nValueError: {EVEN.message}"
    assert [match["repro"] for match in matches(world, log)] == ["strides"]
    assert matches(world, "ShoeSizeError: no such thing\n\nWe catch SizeError there") == []


def test_a_listed_class_gives_way_to_a_wording_that_opens_with_it(world):
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more="known_by_class: SizeError"))
    publish(world.work, "strides", across(EVEN), metadata(EVEN_RULE, more="also_raised_as: 'SizeError: too even'"))
    assert [match["repro"] for match in matches(world, "SizeError: too even")] == ["strides"]


@pytest.mark.parametrize("log", ["SizeError: a shoe does not fit", "RuntimeError: the size 3 is far too"])
def test_a_look_alike_holds_for_a_class_and_for_a_message_that_is_cut_off(world, log):
    more = "known_by_class: SizeError\nlook_alikes: [shoe, size 3]"
    publish(world.work, "sizes", across(ODD), metadata(ODD_RULE, more=more))
    assert matches(world, log) == []
    assert matches(world, log.replace("shoe", "hat").replace("3", "5")) != []


def test_nothing_is_called_measured_in_a_repro_that_never_ran(world):
    publish(world.work, "sizes", {}, metadata(ODD_RULE, more="also_raised_as: the width is far too odd"))
    write_files(world.work, {"log": "RuntimeError: the width is far too odd"})
    answer = world("diagnose", "log").out
    assert "sizes: Sizes" in answer
    assert "Measured as" not in answer


def test_a_listed_wording_does_not_start_where_the_measured_one_does(world):
    rules = (when("<2.2", ODD_RULE), when(">=2.2", EVEN_RULE))
    publish(world.work, "sizes", across(ODD, EVEN), metadata(*rules, more="also_raised_as: the size is odd, by far"))
    (match,) = matches(world, "RuntimeError: the size is odd, by far")
    assert match["affected"].startswith("not measured in these words")


def test_a_fix_is_not_claimed_for_a_listed_wording(world):
    more = "also_raised_as: the width is far too odd"
    publish(world.work, "sizes", across(ODD, OK), metadata(when("<2.2", ODD_RULE), more=more))
    (measured,) = matches(world, f"RuntimeError: {ODD.message}")
    (listed,) = matches(world, "RuntimeError: the width is far too odd")
    assert (measured["fixed_in"], listed["fixed_in"]) == ("2.2.0", None)
    assert listed["affected"] == f"not measured in these words. In others, the script fails on {measured['affected']}"
    assert listed["upgrade"] != measured["upgrade"]


@pytest.mark.parametrize("listed", ["the size ... is far too odd", "is far too odd"])
def test_a_listed_wording_that_a_run_gave_keeps_its_fix(world, listed):
    publish(world.work, "sizes", across(ODD, OK), metadata(when("<2.2", ODD_RULE), more=f"also_raised_as: {listed}"))
    (match,) = matches(world, f"RuntimeError: {listed.replace('...', '3')}")
    assert match["fixed_in"] == "2.2.0"

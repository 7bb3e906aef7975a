import pytest
from support.measured import CRASH, OK, across, error, publish
from support.world import HEADER

from harness.history.errors import error_histories
from harness.history.table import Table
from harness.history.timeline import histories

OUTCOMES = {
    ".": OK,
    "-": None,
    "a": error("old words"),
    "A": error("new words"),
    "b": error("'op2'", "KeyError"),
    "c": CRASH,
    "m": error("module 'torch' has no attribute 'f'", "AttributeError"),
}


def errors_of(tmp_path, pattern, expect="[]", **options):
    """The pattern has a letter for each release from 2.1.0 to 2.6.0."""
    outcomes = across(*(OUTCOMES[letter] for letter in pattern))
    workspace = publish(tmp_path, "one", outcomes, f"{HEADER}expect: {expect}", **options)
    (history,) = histories(Table.load(workspace))
    return error_histories(history)


def names(versions):
    return " ".join(map(str, versions))


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        (".aAa..", "2.2.0 to 2.4.0"),
        ("--aaaa", "2.3.0 (the oldest that could be tried) and later"),
        ("mmaaaa", "2.3.0 (the oldest that could be tried) and later"),
        (".aaa--", "2.2.0 to 2.4.0 (the newest that could be tried)"),
        ("--a---", "2.3.0 (the only one that could be tried)"),
        (".-aa-.", "2.3.0 (the release before was not tried), 2.4.0 (the next release was not tried)"),
        (".a-a..", "2.2.0, 2.4.0 (some between were not tried)"),
        (".ab.aa", "2.2.0 (the next release fails in another way), 2.5.0 and later"),
    ],
)
def test_the_edge_of_what_was_tried_is_no_boundary(tmp_path, pattern, words):
    assert errors_of(tmp_path, pattern)[0].affected == words


def test_each_error_has_its_own_releases_and_fix(tmp_path):
    first, second = errors_of(tmp_path, "aA.b.-")
    assert (names(first.releases), names(first.passing)) == ("2.1.0 2.2.0", "2.3.0 2.5.0")
    assert [names(wording.releases) for wording in first.wordings] == ["2.1.0", "2.2.0"]
    assert names(first.failing_otherwise) == "2.4.0"
    assert names([first.fixed_in, second.fixed_in]) == "2.3.0 2.5.0"


@pytest.mark.parametrize(
    ("pattern", "fixed_in_and_by"),
    [("a.", "2.2.0 2.2.0"), ("a-.", "None 2.3.0"), ("ab.", "None 2.3.0"), ("ab", "None None"), ("a.A", "None None")],
)
def test_a_fix_takes_a_pass(tmp_path, pattern, fixed_in_and_by):
    found = errors_of(tmp_path, pattern)[0]
    assert names([found.fixed_in, found.fixed_by]) == fixed_in_and_by


def test_a_pass_in_builds_that_never_had_the_error_is_no_fix(tmp_path):
    publish(tmp_path, "one", across(OUTCOMES["a"], build="cuda"), gpu="T4")
    (found,) = errors_of(tmp_path, "...")
    assert (found.fixed_by, found.passing) == (None, [])
    assert found.affected == "CUDA build, T4: 2.1.0 (the only one that could be tried)"


def test_a_correct_refusal_ends_a_crash_and_is_not_affected(tmp_path):
    crash, refusal = errors_of(tmp_path, ".ccaaa", "[{raises: RuntimeError, refusal: true}]")
    assert (crash.affected, str(crash.fixed_in), names(crash.passing)) == ("2.2.0, 2.3.0", "2.4.0", "2.1.0")
    assert refusal.affected == "none, as torch is right to refuse this"
    assert refusal.measured_on == "2.4.0 and later"


def test_the_ways_that_one_rule_lists_are_one_error(tmp_path):
    expect = "[{any_of: [{raises: RuntimeError, message: old}, {crash: true}]}]"
    (found,) = errors_of(tmp_path, ".cacaA", expect)
    assert found.affected == "2.2.0 and later"
    assert [change.kind for change in found.history.timelines[0].changes] == ["introduced", "reworded"]

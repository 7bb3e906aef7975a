import pytest

from harness.bisect.criteria import ByExample, ByExpectations, ByRewording, ByText, Criterion
from harness.bisect.every_change import change_points, read_outcomes
from harness.bisect.search import Side
from harness.core.expectation import ExpectedOutcome
from harness.core.outcome import Outcome, not_run

OK = Outcome(kind="ok")
OLD_WORDS = Outcome(kind="raises", type="ValueError", message="old words", line="f()")
NEW_WORDS = OLD_WORDS.replace(message="new words")
UNRELATED = OLD_WORDS.replace(type="KeyError", message="unrelated")
NO_API = OLD_WORDS.replace(type="AttributeError", message="module 'torch' has no attribute 'f'")
GOOD, BAD, UNKNOWN, ABSENT = Side


@pytest.mark.parametrize(
    ("criterion", "words", "on_ok", "on_old_words"),
    [
        (ByExample(NEW_WORDS), "ValueError: new words", GOOD, BAD),
        (ByExample(NEW_WORDS, allows_rewording=False), "ValueError: new words", GOOD, UNKNOWN),
        (ByText("new"), '"new"', GOOD, UNKNOWN),
        (
            ByExpectations((ExpectedOutcome(hang=True), ExpectedOutcome(raises="ValueError"))),
            "hang or ValueError",
            GOOD,
            BAD,
        ),
        (ByRewording(NEW_WORDS, good_wording=OLD_WORDS), "ValueError: new words", UNKNOWN, GOOD),
    ],
)
def test_each_criterion_sorts_outcomes(criterion, words, on_ok, on_old_words):
    assert str(criterion) == words
    assert criterion.side(OK) is on_ok
    assert criterion.side(OLD_WORDS) is on_old_words
    assert criterion.side(NEW_WORDS) is BAD
    assert criterion.side(UNRELATED) is UNKNOWN
    assert criterion.side(NO_API) is ABSENT
    assert criterion.side(not_run("new")) is UNKNOWN
    assert criterion.side_of_runs([UNRELATED, OK, NEW_WORDS]) is BAD


def test_being_killed_is_not_the_hunted_crash():
    crash = Outcome(kind="crash", type="SIGSEGV", line="f()")
    assert ByExample(crash).finds(crash.replace(type="SIGABRT"))
    assert not ByExample(crash).finds(crash.replace(type="SIGKILL"))


def test_a_pass_between_two_wordings_makes_them_two_failures():
    rewording = ByRewording(NEW_WORDS, good_wording=OLD_WORDS)
    assert rewording.revised_by(UNRELATED) is None
    assert rewording.revised_by(OK).criterion == ByExample(NEW_WORDS, allows_rewording=False)


def test_a_new_criterion_needs_only_two_methods():
    class Slow(Criterion):
        def __str__(self):
            return "over a second"

        def finds(self, outcome):
            return outcome.seconds > 1

    (change,) = change_points(read_outcomes([OK, OK, OK.replace(seconds=2)], Slow(), {}), Slow())
    assert (change.before, change.after, change.kind) == (1, 2, "introduced")

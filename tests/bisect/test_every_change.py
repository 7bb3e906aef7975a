import pytest

from harness.bisect.criteria import ByExample, ByText
from harness.bisect.every_change import change_points, read_outcomes
from harness.core.expectation import ExpectedOutcome, Rule
from harness.core.outcome import Outcome, Warned, not_run

OUTCOMES = {
    ".": Outcome(kind="ok"),
    "a": Outcome(kind="raises", type="ValueError", message="old words", line="f()"),
    "A": Outcome(kind="raises", type="ValueError", message="new words", line="f()"),
    "b": Outcome(kind="crash", type="SIGSEGV", line="f()"),
    "m": Outcome(kind="raises", type="AttributeError", message="module 'torch' has no attribute 'f'", line="f()"),
    "w": Outcome(kind="ok", warnings=[Warned(category="UserWarning", message="it is deprecated")]),
    "W": Outcome(kind="ok", warnings=[Warned(category="UserWarning", message="deprecated, so stop")]),
    "k": Outcome(kind="crash", type="SIGKILL", line="f()"),
    "?": not_run("broken"),
}


def brief(outcomes, criterion=None, rule=None):
    readings = read_outcomes(outcomes, criterion, dict.fromkeys(range(len(outcomes)), rule))
    changes = change_points(readings, criterion)
    return ", ".join(f"{change.before}-{change.after} {change.kind}" for change in changes)


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (".aA.a", "", "0-1 introduced, 1-2 reworded, 2-3 fixed, 3-4 returned"),
        ("mm..", "", ""),
        ("m?ma.", "", "3-4 fixed"),
        ("m.m", "", "1-2 introduced"),
        (".?a", "", "0-2 introduced"),
        ("ab", "", "0-1 changed"),
        ("aka", "", ""),
        (".ab.", "", "0-1 introduced, 1-2 changed, 2-3 fixed"),
        (".w.", "", ""),
        (".wb.", "deprecated", "0-1 introduced, 1-3 fixed"),
        (".ab", "words", "0-1 introduced, 1-2 changed"),
        ("aba", "words", "0-1 changed, 1-2 changed"),
        (".b.", "words", ""),
        ("wW", "deprecated", "0-1 reworded"),
    ],
)
def test_changes(pattern, text, expected):
    outcomes = [OUTCOMES[letter] for letter in pattern]
    criterion = ByText(text) if text else None
    assert brief(outcomes, criterion) == expected


def test_only_the_named_release_makes_a_missing_api_the_failure():
    outcomes = [OUTCOMES["m"].replace(), OUTCOMES["."], OUTCOMES["m"].replace()]
    assert brief(outcomes, ByExample(outcomes[0])) == "0-1 fixed, 1-2 returned"
    assert brief(outcomes, ByExample(outcomes[2])) == "1-2 introduced"


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        (Rule(any_of=(ExpectedOutcome(crash=True), ExpectedOutcome(raises="ValueError"))), "0-1 introduced"),
        (Rule(raises="ValueError", refusal=True), "0-1 introduced, 1-2 fixed"),
    ],
)
def test_a_repros_rules_say_what_is_a_change(rule, expected):
    assert brief([OUTCOMES[letter] for letter in ".ba"], rule=rule) == expected

import pytest

from harness.bisect.criteria import ByExample, ByText
from harness.bisect.timeline import change_points
from harness.core.outcome import Outcome, Warned, not_run

OUTCOMES = {
    ".": Outcome(kind="ok"),
    "a": Outcome(kind="raises", type="ValueError", message="old words", line="f()"),
    "A": Outcome(kind="raises", type="ValueError", message="new words", line="f()"),
    "b": Outcome(kind="crash", type="SIGSEGV", line="f()"),
    "m": Outcome(kind="raises", type="AttributeError", message="module 'torch' has no attribute 'f'", line="f()"),
    "w": Outcome(kind="ok", warnings=[Warned(category="UserWarning", message="it is deprecated")]),
    "?": not_run("broken"),
}


def brief(changes):
    return ", ".join(f"{change.before}-{change.after} {change.kind}" for change in changes)


@pytest.mark.parametrize(
    ("pattern", "text", "expected"),
    [
        (".aA.a", "", "0-1 introduced, 1-2 reworded, 2-3 fixed, 3-4 returned"),
        ("mm..", "", ""),
        ("m?ma.", "", "3-4 fixed"),
        ("m.m", "", "1-2 introduced"),
        (".?a", "", "0-2 introduced"),
        ("ab", "", ""),
        (".ab.", "", "0-1 introduced, 0-2 introduced, 1-3 fixed, 2-3 fixed"),
        (".w.", "", ""),
        (".wb.", "deprecated", "0-1 introduced, 1-3 fixed"),
    ],
)
def test_changes(pattern, text, expected):
    outcomes = [OUTCOMES[letter] for letter in pattern]
    criterion = ByText(text) if text else None
    assert brief(change_points(outcomes, criterion)) == expected


def test_only_the_named_release_makes_a_missing_api_the_failure():
    outcomes = [OUTCOMES["m"].replace(), OUTCOMES["."], OUTCOMES["m"].replace()]
    assert brief(change_points(outcomes, ByExample(outcomes[0]))) == "0-1 fixed, 1-2 returned"
    assert brief(change_points(outcomes, ByExample(outcomes[2]))) == "1-2 introduced"

import pytest
from packaging.version import Version

from harness.bisect.criteria import Hunt
from harness.bisect.timeline import changes
from harness.core.outcome import Outcome, Warned, not_run
from harness.environments.candidates import Candidates, nightlies_between

OUTCOMES = {
    ".": Outcome(kind="ok"),
    "a": Outcome(kind="raises", type="ValueError", message="old words", line="f()"),
    "A": Outcome(kind="raises", type="ValueError", message="new words", line="f()"),
    "b": Outcome(kind="crash", type="SIGSEGV", line="f()"),
    "m": Outcome(kind="raises", type="AttributeError", message="module 'torch' has no attribute 'f'", line="f()"),
    "w": Outcome(kind="ok", warnings=[Warned(category="UserWarning", message="it is deprecated")]),
    "?": not_run("broken"),
}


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
    found = changes([OUTCOMES[letter] for letter in pattern], Hunt(text=text))
    assert ", ".join(f"{each.before}-{each.after} {each.kind}" for each in found) == expected


NIGHTLIES = "2.2.0.dev20231101 2.2.0.dev20231205 2.2.0.dev20231212 2.3.0.dev20231213 2.3.0.dev20240314 2.4.0.dev20240315 2.4.0.dev20240612 2.5.0.dev20240613 2.5.0.dev20240701"


@pytest.mark.parametrize(
    ("before", "after", "first", "last"),
    [
        ("2.2.2", "2.3.0", "2.2.0.dev20231205", "2.4.0.dev20240315"),
        ("2.3.0", "2.3.1", "2.3.0.dev20240314", "2.5.0.dev20240613"),
        ("2.4.0", None, "2.4.0.dev20240612", "2.5.0.dev20240701"),
    ],
)
def test_nightlies_run_from_branch_cut_to_branch_cut(before, after, first, last):
    found = nightlies_between(Version(before), after and Version(after), map(Version, NIGHTLIES.split()))
    assert (str(found[0]), str(found[-1])) == (first, last)


def test_expired_nightlies_give_no_range():
    assert nightlies_between(Version("1.13.1"), Version("2.0.0"), map(Version, NIGHTLIES.split())) == []


def test_python_is_held_where_it_can_be():
    offers = {"1.10.0": "3.9", "2.0.0": "3.9 3.10 3.11", "2.5.0": "3.10 3.11", "2.14.0": "3.10 3.11", "2.15.0": "3.11"}
    supply = Candidates("cuda", "pypi", {Version(version): set(pythons.split()) for version, pythons in offers.items()})
    versions = sorted(supply.offers)
    assert [env.python for env in supply.environments(versions[:4])] == ["", "3.10", "3.10", "3.10"]
    assert [env.python for env in supply.environments(versions[2:])] == ["3.11"] * 3

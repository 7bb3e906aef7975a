from types import SimpleNamespace

import pytest

from harness.results.explanations import METHOD, ChangedUnit, Explanation, Explanations

REPRO = SimpleNamespace(id="any", program=None, revision=lambda program: "revision")
UNIT = ChangedUnit(file="torch/a.py", name="f", diff="", lines=(1, 1))


def answer(**fields):
    return Explanation(
        before="2.2.0", after="2.3.0", build="cpu", script="revision", torchvision=(), evidence="", **fields
    )


def test_an_older_native_answer_keeps_its_fields_but_is_not_established():
    document = answer(native=True).document()
    assert (document["native"], document["verdict"], document["method"]) == (True, "not found", 1)
    assert "older method" in document["caveat"]


@pytest.mark.parametrize(
    ("old", "verdict"),
    [
        (answer(native=True), "not found"),
        (answer(), "not found"),
        (answer(proven=(UNIT,)), "proven"),
    ],
)
def test_finding_nothing_settles_an_older_answer_and_keeps_a_proof(tmp_path, old, verdict):
    store = Explanations(tmp_path)
    store.add(REPRO, old)
    assert old.is_outdated
    store.add(REPRO, answer(method=METHOD))
    (kept,) = store.of(REPRO).values()
    assert (kept.verdict, kept.native, kept.is_outdated, kept.caveat) == (verdict, False, False, "")

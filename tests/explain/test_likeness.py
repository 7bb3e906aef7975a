import pytest

from harness.core.outcome import Outcome
from harness.explain.likeness import is_flipped

OK = Outcome(kind="ok")


def error(message, line="export()"):
    return Outcome(kind="raises", type="RuntimeError", message=message, line=line)


ORIGIN = error("Exporting the operator 'aten::unflatten' is not supported. Please ask at the tracker.")


@pytest.mark.parametrize(
    ("outcome", "flipped"),
    [
        (ORIGIN, True),
        (error("Exporting the operator 'aten::unflatten' is not supported. Please tell us."), True),
        (error("Exporting the operator unflatten is not supported."), True),
        (error("Exporting the operator 'aten::attention' is not supported. Please ask at the tracker."), False),
        (error("Exporting the operator 'aten::unflatten' is not supported.", line="load()"), False),
        (error("not supported"), False),
        (OK, False),
    ],
)
def test_the_origins_error_counts_in_the_destinations_words(outcome, flipped):
    assert is_flipped(outcome, ORIGIN, OK) == flipped


def test_where_the_change_is_a_rewording_only_the_very_words_count():
    destination = error("Exporting the operator 'aten::unflatten' is not supported. Please tell us.")
    third = error("Exporting the operator 'aten::unflatten' is not supported. Sorry.")
    assert not is_flipped(destination, ORIGIN, destination)
    assert not is_flipped(third, ORIGIN, destination)

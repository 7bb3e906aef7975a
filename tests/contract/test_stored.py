"""The comparison itself, since every other test here is only as strict as it is."""

import pytest
from contract.stored import differences, read_json, stored_or_first_written


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ({"cells": [{"runs": 1}]}, {"cells": [{"runs": 1, "added": 2}], "added": 3}),
        ("<text>", "anything"),
        ("<number>", 0),
        ("<number>", 0.5),
    ],
)
def test_what_is_allowed(stored, found):
    assert differences(stored, found) == []


@pytest.mark.parametrize(
    ("stored", "found"),
    [
        ({"type": None}, {}),
        ({"cells": [{"runs": 1}]}, {"cells": [{"runs": 2}]}),
        ([1], []),
        ([1], [1, 2]),
        (1, True),
        ("<text>", None),
        ("<whole number>", "1"),
    ],
)
def test_what_is_not(stored, found):
    assert len(differences(stored, found)) == 1


def test_an_example_is_written_once_and_never_again(tmp_path):
    path = tmp_path / "example.json"
    with pytest.raises(pytest.fail.Exception, match="Wrote"):
        stored_or_first_written(path, "first")
    assert stored_or_first_written(path, "second") == "first"
    assert read_json(path) == "first"

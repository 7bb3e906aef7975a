from typing import get_args

import pytest

from harness.core.expectation import Rule
from harness.core.outcome import Kind


@pytest.mark.parametrize("kind", [kind for kind in get_args(Kind) if kind != "not-run"])
def test_a_rule_can_name_every_kind_of_outcome(kind):
    value = "SomeClass" if kind in ("raises", "warns") else True
    assert Rule.model_validate({kind: value}).kind == kind

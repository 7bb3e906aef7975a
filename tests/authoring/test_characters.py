import pytest
from support.standin import write_files
from support.world import HEADER

from harness.authoring.yaml_style import dump_expect
from harness.catalog.loading import load_repro
from harness.core.expectation import Rule
from harness.core.outcome import Outcome
from harness.core.signature import as_pattern


@pytest.mark.parametrize("code", [0, 0x1B, 0x22, 0x23, 0x5C, 0x7F, 0x85, 0xA0, 0x2028, 0xD800, 0xFEFF, 0xFFFE, 0xFFFF])
def test_a_learnt_message_is_read_back_whatever_it_holds(tmp_path, code):
    outcome = Outcome(kind="raises", type="ValueError").replace(message=f"some {chr(code)} text")
    rules = dump_expect([Rule(raises="ValueError", message=as_pattern(outcome.message))], {})
    write_files(tmp_path, {"repro.py": ""})
    (tmp_path / "repro.yaml").write_text(HEADER + rules, encoding="utf-8")
    assert load_repro(tmp_path).metadata.expect[0].matches(outcome)

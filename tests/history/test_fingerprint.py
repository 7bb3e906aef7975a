import pytest
from support.measured import OK, across, publish
from support.standin import write_files
from support.world import HEADER

from harness.history.fingerprint import fingerprint


@pytest.mark.parametrize(
    "edit",
    [
        {"repros/area/one/repro.yaml": HEADER + 'cause: "a  # b"\n'},
        {"repros/area/one/repro.yaml": HEADER + 'cause: "a  # c"\nadvice: x\n'},
        {"repros/area/one/repro.py": "if a:\n  b()\n  c()\n"},
        {"repros/area/one/data/input.txt": "1"},
        {"repros/deeper/area/two/repro.yaml": HEADER},
        {"matrix.yaml": "tiers: {default: {include: 2.2.0-cpu}}"},
    ],
)
def test_any_edit_outdates_known_json(tmp_path, edit):
    workspace = publish(tmp_path, "one", across(OK), HEADER + 'cause: "a  # c"\n')
    write_files(tmp_path, {"repros/area/one/repro.py": "if a:\n  b()\nc()\n"})
    before = fingerprint(workspace)
    write_files(tmp_path, edit)
    assert fingerprint(workspace) != before

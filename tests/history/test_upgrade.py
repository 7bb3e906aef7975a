import pytest
from support.measured import CRASH, OK, WRONG, across, error, publish
from support.world import HEADER

from harness.history.upgrade import diff_releases
from harness.util.errors import InputError


def test_an_ordinary_build_is_preferred_to_a_fuller_one_with_a_gpu(tmp_path):
    publish(tmp_path, "one", across(OK, WRONG))
    workspace = publish(tmp_path, "one", across(OK, OK, OK, build="cuda"), gpu="T4")
    assert diff_releases(workspace, "2.1.0", "2.2.0", None).series.title == "CPU build"
    assert diff_releases(workspace, "2.1.0", "2.2.0", "cuda").series.title == "CUDA build, T4"


def test_two_builds_are_never_compared(tmp_path):
    workspace = publish(tmp_path, "one", across(OK) | across(None, WRONG, build="cuda"))
    with pytest.raises(InputError, match="No one build has results for both"):
        diff_releases(workspace, "2.1.0", "2.2.0", None)


def test_a_change_that_may_be_pythons_is_unknown(tmp_path):
    metadata = HEADER + "expect: [{when: {python: '>=3.12'}, raises: RuntimeError}]"
    publish(tmp_path, "one", across(OK), metadata)
    workspace = publish(tmp_path, "one", across(None, error("boom")), metadata, python="3.12")
    upgrade = diff_releases(workspace, "2.1.0", "2.2.0", None)
    assert upgrade.broken == []
    assert upgrade.unknown[0].reason == "it depends on Python, which was 3.11 for one and 3.12 for the other"


REFUSED = error("bad strides", "ValueError")
NO_API = error("module 'torch' has no attribute 'f'", "AttributeError")


@pytest.mark.parametrize(
    ("expect", "outcomes", "group"),
    [
        ("[{raises: ValueError, refusal: true}]", [OK, REFUSED], "changed"),
        ("[{raises: ValueError, refusal: true}]", [REFUSED, OK], "changed"),
        ("[{raises: ValueError, refusal: true}]", [CRASH, REFUSED], "fixed"),
        ("[{raises: ValueError, refusal: true}]", [REFUSED, CRASH], "broken"),
        ("[{any_of: [{raises: ValueError}, {crash: true}]}]", [REFUSED, CRASH], None),
        ("[]", [REFUSED, CRASH], "changed"),
        ("[]", [NO_API, OK], "unknown"),
        ("[]", [OK, NO_API], "broken"),
        ("[{raises: AttributeError}]", [NO_API, OK], "fixed"),
        ("[]", [error("boom", line="f('a')"), error("boom", line='f( "a", )')], None),
    ],
)
def test_the_group_of_a_change(tmp_path, expect, outcomes, group):
    workspace = publish(tmp_path, "one", across(*outcomes), f"{HEADER}expect: {expect}")
    upgrade = diff_releases(workspace, "2.1.0", "2.2.0", None)
    groups = [name for name in ("broken", "fixed", "changed", "unknown") if getattr(upgrade, name)]
    assert groups == ([group] if group else [])

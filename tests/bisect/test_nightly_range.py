import pytest
from packaging.version import Version

from harness.bisect.nightlies import nightlies_between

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

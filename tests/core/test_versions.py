import pytest
from packaging.version import Version

from harness.core.builds import EnvId
from harness.core.versions import check_torch_range, in_ranges, parse_version


@pytest.mark.parametrize("text", ["2.3", "v2.3.0+cu118", "2.3.0.post100", " 2.3.0 ", "V2.3"])
def test_versions_as_people_write_them(text):
    assert str(parse_version(text)) == "2.3.0"


@pytest.mark.parametrize("version", ["2.3.1.post100", "2.3.1+cu118", "2.3.1.dev20240501", "2.3.1a0+git123"])
def test_ranges_see_the_bare_release(version):
    assert in_ranges(Version(version), ["==2.3.1"])
    assert not in_ranges(Version(version), ["<2.3.1"])


@pytest.mark.parametrize(("text", "meant"), [("==2.3", '"==2.3.*"'), (">=2,<=2.3", '"<2.4"'), ("!=2.3", '"!=2.3.*"')])
def test_ranges_that_miss_patch_releases_are_refused(text, meant):
    with pytest.raises(ValueError, match=r"misses 2\.3\.1") as refusal:
        check_torch_range(text)
    assert meant in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "canonical"),
    [("2.3-CPU", "2.3.0-cpu"), ("2.3.0+cu118", "2.3.0-cu118"), ("2.10.0-cuda-py3.10", "2.10.0-cuda-py3.10")],
)
def test_environment_ids(text, canonical):
    assert str(EnvId.parse(text)) == canonical


@pytest.mark.parametrize("text", ["2.3.1", "2.3.1-gpu", "latest-cpu", "2.3.1-cpu-py3.1", "2.3.1-cpu-3.11", "../x-cpu"])
def test_bad_environment_ids_say_how_to_write_one(text):
    with pytest.raises(ValueError, match="Write"):
        EnvId.parse(text)

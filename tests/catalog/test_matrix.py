import pytest

from harness.catalog.matrix import load_matrix
from harness.catalog.workspace import BUNDLED
from harness.util.errors import InputError


def matrix(tmp_path, text):
    (tmp_path / "matrix.yaml").write_text(text)
    return load_matrix(tmp_path / "matrix.yaml")


def test_the_bundled_tiers():
    bundled = load_matrix(BUNDLED / "matrix.yaml")
    default = ["1.13.1-cpu", "2.0.0-cpu", "2.1.0-cuda", "2.3.1-cpu", "2.9.1-cpu", "2.16.0-cuda"]
    assert list(map(str, bundled.tier("default"))) == default
    assert len(bundled.tier("full")) == 2 * len(bundled.versions)
    assert str(bundled.tier("full")[0]) == "1.10.0-cpu"


def test_axes_includes_and_excludes(tmp_path):
    text = """
releases: [2.8.0, 2.9, "2.10"]
tiers:
  mine:
    releases: [">=2.9", 2.1.0]
    builds: [cpu, cu118]
    pythons: [default, 3.12]
    exclude:
      - {torch: ">=2.9", build: cu118}
      - {torch: "<2.2", python: 3.12}
      - 2.9.0-cpu-py3.12
    include: 2.0.0-cuda
"""
    expected = "2.0.0-cuda 2.1.0-cpu 2.1.0-cu118 2.9.0-cpu 2.10.0-cpu 2.10.0-cpu-py3.12"
    assert " ".join(map(str, matrix(tmp_path, text).tier("mine"))) == expected


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("releases:\n  - 2.9.0\n  - 2.10\ntiers: {a: {include: 2.9-cpu}}", ':3: releases: YAML reads an unquoted 2.10 as the number 2.1. Write "2.10".'),
        ("tiers:\n  a:\n    releases: 2.9.0\n    builds: cpu\n    pythons: [3.10]", ':5: pythons: YAML reads an unquoted 3.10'),
        ("tiers:\n  a:\n    includes: []", ":3: unknown key 'includes'. Did you mean 'include'?"),
        ("tiers:\n  a:\n    builds: cpu\n    releases: '<=2.3'", ":4: releases: '<=2.3' silently misses 2.3.1"),
        ("tiers:\n  a:\n    include: [2.3.1]", ":3: include: '2.3.1' is not an environment"),
        ("tiers:\n  a:\n    include: [2.3.1-cpu,\n      2.3.1-cpu]", ":3: include: duplicate id '2.3.1-cpu'"),
        ("tiers:\n  a: {include: 2.9-cpu}\n  a: {include: 2.8-cpu}", ":3: 'a' is also on line 2"),
        ("tiers:\n  a:\n    builds: [cpu]", ":2: a: give both releases and builds"),
    ],
)  # fmt: skip
def test_a_fault_names_the_line_and_the_remedy(tmp_path, text, words):
    with pytest.raises(InputError) as fault:
        matrix(tmp_path, text)
    assert f"matrix.yaml{words}" in str(fault.value)

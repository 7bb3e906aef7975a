import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.standin import write_files
from support.world import HEADER

from harness.authoring.rewrite import revise
from harness.catalog.loading import load_repro
from harness.core.builds import Column
from harness.core.outcome import Observation, Origin, Outcome
from harness.results.cell import Cell
from harness.util.errors import HarnessError

OUTCOMES = {
    ".": Outcome(kind="ok"),
    "a": Outcome(kind="raises", type="ValueError", message="size [3, 4]: see /tmp/x # no\ndump"),
    "b": Outcome(
        kind="raises", type="AssertionError", origin=Origin(file="torch/a.py", function="f", source="assert x")
    ),
    "c": Outcome(kind="crash", type="SIGSEGV"),
    "k": Outcome(kind="crash", type="SIGKILL"),
    "m": Outcome(kind="raises", type="AttributeError", message="module 'torch' has no attribute 'f'"),
    "p": Outcome(kind="raises", type="ModuleNotFoundError", message="No module named 'scipy'"),
}


def cells(repro, cpu, cuda=""):
    return [
        Cell(
            repro,
            Column(env=f"2.{minor}.0-{build}", source="pypi", platform="linux-x", python="3.11", cuda=version),
            seen,
        )
        for build, version, pattern in (("cpu", None, cpu), ("cuda", "12.1", cuda))
        for minor, seen in enumerate(Observation(script="", date="", outcome=OUTCOMES[each]) for each in pattern)
    ]


def learnt(folder, text, cpu, cuda=""):
    write_files(folder, {"repro.py": "", "repro.yaml": HEADER + text})
    repro = load_repro(folder)
    revise(repro, cells(repro, cpu, cuda)).save()
    return repro.metadata_path.read_text().removeprefix(HEADER)


@pytest.mark.parametrize(
    ("cpu", "cuda", "expected"),
    [
        ("...", "", ""),
        ("cc", "", "expect:\n  - crash: true\n"),
        (".c.cc", ".c", 'expect:\n  - when: {torch: [">=2.1,<2.2", ">=2.3"]}\n    crash: true\n'),
        ("cc", "..", "expect:\n  - when: {build: cpu}\n    crash: true\n"),
        (
            "a.",
            "",
            'expect:\n  - when: {torch: "<2.1"}\n    raises: ValueError\n    message: "size [...]: see ... # no"\n',
        ),
        (
            "b",
            "",
            'expect:\n  - raises: AssertionError\n    origin: {file: torch/a.py, function: f, source: "assert x"}\n',
        ),
        ("mmc", "", 'requires: {torch: ">2.1.0"}\nexpect:\n  - crash: true\n'),
        ("mm", "", ""),
        (".kp.", "", ""),
        ("p.", "", ""),
    ],
)
def test_what_is_learnt(tmp_path, cpu, cuda, expected):
    assert learnt(tmp_path, "", cpu, cuda) == expected


def test_wording_comments_other_keys_and_unmeasured_rules_are_kept(tmp_path):
    text = """\
advice: Café — naïve.
expect:  # all of them
  # the old one
  - when:
      torch: "<2.1"  # or so
    raises: ValueError
    message: "# no"
  - {when: {gpu: true}, hang: true}
# about the cause
cause:   >-
    As   typed.
"""
    assert (
        learnt(tmp_path, text, "aa.")
        == """\
advice: Café — naïve.
expect:
  - when: {gpu: true}
    hang: true
  # all of them
  # the old one
  # or so
  - when: {torch: "<2.2"}
    raises: ValueError
    message: "# no"
# about the cause
cause:   >-
    As   typed.
"""
    )


def test_expectations_that_hold_and_are_few_stay_as_typed(tmp_path):
    text = "expect: {when: {torch: '<2.0.5'}, crash: true}\n"
    assert learnt(tmp_path, text, "c.") == text


def test_an_exception_for_one_source_stays_as_typed(tmp_path):
    text = "expect:\n  - when: {source: Conda-Forge}\n    ok: true\n  - crash: true\n"
    assert learnt(tmp_path, text, "cc") == text
    (cell,) = cells(load_repro(tmp_path), "c")
    assert (
        cell.as_expected and cell.subject.metadata.expected(cell.column.model_copy(update={"source": "conda-forge"})).ok
    )


def test_columns_that_cannot_be_told_apart_are_refused(tmp_path):
    repro = load_repro(write_files(tmp_path, {"repro.py": "", "repro.yaml": HEADER}))
    first, second = cells(repro, "c")[0], cells(repro, ".")[0]
    other = Cell(repro, second.column.model_copy(update={"platform": "linux-other"}), second.observation)
    with pytest.raises(HarnessError, match="--repeat"):
        revise(repro, [first, other])


@given(st.text(".abc", max_size=6), st.text(".abc", max_size=6), st.text(".abc", max_size=6))
def test_whatever_was_there_learning_leaves_no_surprise_and_is_stable(tmp_path_factory, earlier, cpu, cuda):
    folder = tmp_path_factory.getbasetemp() / "learning"
    text = learnt(folder, learnt(folder, "", earlier), cpu, cuda)
    assert all(cell.verdict == "expected" for cell in cells(load_repro(folder), cpu, cuda))
    assert learnt(folder, text, cpu, cuda) == text

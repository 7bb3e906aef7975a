import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from support.standin import write_files
from support.world import HEADER

from harness.authoring.rewrite import edit_from_cells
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
    "e": Outcome(kind="raises", type="RuntimeError", message="bad"),
    "h": Outcome(kind="hang"),
    "w": Outcome(kind="wrong"),
    "k": Outcome(kind="crash", type="SIGKILL"),
    "m": Outcome(kind="raises", type="AttributeError", message="module 'torch' has no attribute 'f'"),
    "p": Outcome(kind="raises", type="ModuleNotFoundError", message="No module named 'scipy'"),
}

CRASH_OR_ERROR = "any_of:\n      - crash: true\n      - raises: RuntimeError\n        message: bad\n"


def cell(repro, minor, runs, cuda=None, **column_changes):
    """Each letter of `runs` is the outcome of one run."""
    build = "cuda" if cuda else "cpu"
    column = Column(env=f"2.{minor}.0-{build}", source="pypi", platform="linux-x", python="3.11", cuda=cuda)
    first, *others = [OUTCOMES[letter] for letter in runs]
    return Cell(repro, column.replace(**column_changes), Observation(script="", date="", outcome=first, others=others))


def cells(repro, cpu, cuda=""):
    """A history has an item for each release from 2.0 on: its runs, or "-" where it was not measured."""
    found = []
    for history, cuda_version in ((cpu, None), (cuda, "12.1")):
        for minor, runs in enumerate(history):
            if runs != "-":
                found.append(cell(repro, minor, runs, cuda_version))
    return found


def written(folder, text=""):
    return load_repro(write_files(folder, {"repro.py": "", "repro.yaml": HEADER + text}))


def learnt_from(repro, measured):
    edit_from_cells(repro, measured).save()
    return repro.metadata_path.read_text().removeprefix(HEADER)


def learnt(folder, text, cpu, cuda=""):
    repro = written(folder, text)
    return learnt_from(repro, cells(repro, cpu, cuda))


def summary(folder):
    """Each rule as its conditions and its kinds of outcome."""
    lines = []
    for rule in load_repro(folder).metadata.expect:
        conditions = " ".join([*rule.when.torch, *rule.when.build])
        kinds = "|".join(way.kind for way in rule.alternatives)
        lines.append(f"{conditions} {kinds}".strip())
    return lines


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
    repro = load_repro(tmp_path)
    assert cell(repro, 0, "c").as_expected
    assert cell(repro, 0, ".", source="conda-forge").as_expected


@pytest.mark.parametrize(
    ("cpu", "cuda", "expected"),
    [
        pytest.param(["wh"], "", ["wrong|hang"], id="runs of one column"),
        pytest.param(["w", "wh", "h", "e"], "", ["<2.3 wrong|hang", ">=2.3 raises"], id="and its neighbours"),
        pytest.param(["ck"], "", ["crash"], id="a killed run is no way of failing"),
        pytest.param(".cec.", "", [">=2.1,<2.4 crash|raises"], id="across releases"),
        pytest.param("ece", "", ["raises|crash"], id="an error on both sides"),
        pytest.param("cc", "ce", ["crash|raises"], id="between builds"),
        pytest.param("cec", "...", ["cpu crash|raises"], id="beside a build that passes"),
        pytest.param("ccee", "ccee", ["<2.2 crash", ">=2.2 raises"], id="one boundary"),
        pytest.param("eca", "", ["<2.1 raises", ">=2.1,<2.2 crash", ">=2.2 raises"], id="nothing comes back"),
        pytest.param("ce.c", "", ["<2.1 >=2.3 crash", ">=2.1,<2.2 raises"], id="a pass between"),
        pytest.param("whw", "", ["<2.1 >=2.2 wrong", ">=2.1,<2.2 hang"], id="no crash"),
        pytest.param(["c.", "c"], "", ["crash"], id="flaky"),
        pytest.param(["c.", "c", "."], ".c.", ["<2.2 crash|ok"], id="flaky, and a build that passed"),
    ],
)
def test_chance_gets_one_rule_and_a_real_change_two(tmp_path, cpu, cuda, expected):
    learnt(tmp_path, "", cpu, cuda)
    assert summary(tmp_path) == expected


@pytest.mark.parametrize(("runs", "expected"), [("e", "crash|raises"), (".", "crash|ok")])
@pytest.mark.parametrize("platform", ["linux-x", "linux-other"])
def test_two_results_that_no_condition_tells_apart_share_a_rule(tmp_path, platform, runs, expected):
    repro = written(tmp_path)
    learnt_from(repro, [cell(repro, 0, "c"), cell(repro, 0, runs, platform=platform)])
    assert summary(tmp_path) == [expected]


def test_cuda_versions_are_told_apart_where_nothing_else_is(tmp_path):
    repro = written(tmp_path)
    learnt_from(repro, [cell(repro, 0, "w", cuda="11.8"), cell(repro, 0, ".", cuda="12.1")])
    assert summary(tmp_path) == ["cu118 wrong"]


def test_nightlies_that_disagree_are_refused(tmp_path):
    repro = written(tmp_path)
    nightlies = [cell(repro, 0, "c", env="2.0.0.dev20230101-cpu"), cell(repro, 0, ".", env="2.0.0.dev20230102-cpu")]
    with pytest.raises(HarnessError, match="no condition tells them apart"):
        edit_from_cells(repro, nightlies)


@pytest.mark.parametrize(
    ("history", "expected"),
    [
        pytest.param(".--cc", [">=2.2,<2.6 crash|raises"], id="one of its ways"),
        pytest.param(".--ce", [">=2.2,<2.6 crash|raises"], id="its ways in order"),
        pytest.param(".--ch", [">=2.2,<2.6 crash|raises|hang"], id="a new way"),
        pytest.param("w.-cc", [">=2.2,<2.6 crash|raises", "<2.1 wrong"], id="a failure elsewhere"),
        pytest.param(".--cc.", [">=2.2,<2.5 crash|raises"], id="a fix"),
        pytest.param(".--c--e.", [">=2.2,<2.7 crash|raises"], id="one of its ways beside it"),
    ],
)
def test_a_written_any_of_is_not_narrowed_to_the_results_at_hand(tmp_path, history, expected):
    learnt(tmp_path, f'expect:\n  - when: {{torch: ">=2.2,<2.6"}}\n    {CRASH_OR_ERROR}', history)
    assert summary(tmp_path) == expected


def test_a_written_boundary_beside_an_any_of_stays(tmp_path):
    text = f'expect:\n  - when: {{torch: ">=2.3"}}\n    raises: RuntimeError\n  - {CRASH_OR_ERROR}'
    assert learnt(tmp_path, text, "cecee") == text


def test_comments_follow_their_rules_into_an_any_of(tmp_path):
    text = "expect:\n  - {when: {gpu: true}, hang: true}\n  # freed memory\n  - crash: true\n"
    expected = f"expect:\n  - when: {{gpu: true}}\n    hang: true\n  # freed memory\n  - {CRASH_OR_ERROR}"
    assert learnt(tmp_path, text, "cec") == expected


RUNS = st.sampled_from([".", ".", "-", "a", "b", "c", "c", "h"]) | st.text(".abch", min_size=2, max_size=3)
HISTORIES = st.lists(RUNS, max_size=6)


@given(earlier=HISTORIES, cpu=HISTORIES, cuda=HISTORIES, cpu_again=HISTORIES)
def test_whatever_was_there_learning_leaves_no_surprise_and_is_stable(tmp_path_factory, earlier, cpu, cuda, cpu_again):
    def measured(repro):
        return cells(repro, cpu, cuda) + cells(repro, cpu_again)

    folder = tmp_path_factory.getbasetemp() / "learning"
    before = written(folder, learnt(folder, "", earlier))
    text = learnt_from(before, measured(before))
    after = load_repro(folder)
    for result in measured(after):
        has_mixed_runs = len(result.outcomes) > 1
        assert result.as_expected
        assert result.verdict == "expected" or (result.verdict == "flaky" and has_mixed_runs)
    assert learnt_from(after, measured(after)) == text


@st.composite
def shuffles(draw):
    """Two orders of the same crashes and errors. The first has more than one boundary."""
    letters = "cece" + draw(st.text("ce", max_size=4))
    orders = st.permutations(letters).map("".join)
    return draw(orders.filter(lambda order: "ce" in order and "ec" in order)), draw(orders)


@given(shuffles())
@example(("cec", "ecc"))
def test_a_rule_learnt_from_one_shuffle_accepts_any_other(tmp_path_factory, orders):
    seen, unseen = orders
    folder = tmp_path_factory.getbasetemp() / "shuffling"
    learnt(folder, "", f".{seen}.")
    for result in cells(load_repro(folder), f".{unseen}."):
        assert result.verdict == "expected"

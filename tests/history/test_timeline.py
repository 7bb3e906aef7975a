import pytest
from support.measured import OK, WRONG, across, error, publish

from harness.history.table import Table
from harness.history.timeline import histories

BOOM = error("it went boom")
REWORDED = error("other words")
BANG = error("bang", "KeyError")


def history_of(tmp_path, outcomes, **options):
    (history,) = histories(Table.load(publish(tmp_path, "one", outcomes, **options)))
    return history


@pytest.mark.parametrize(
    ("outcomes", "kinds"),
    [
        ([BOOM, BOOM], []),
        ([OK, BOOM, REWORDED, BANG, OK], ["introduced", "reworded", "changed", "fixed"]),
        ([BOOM, OK, REWORDED], ["fixed", "returned"]),
        ([BOOM, OK, BANG], ["fixed", "introduced"]),
        ([BOOM, [OK, BOOM]], []),
    ],
)
def test_kinds_of_change(tmp_path, outcomes, kinds):
    (timeline,) = history_of(tmp_path, across(*outcomes)).timelines
    assert [change.kind for change in timeline.changes] == kinds


def test_a_change_across_a_gap_names_the_gap_and_is_not_explainable(tmp_path):
    history = history_of(tmp_path, across(OK, BOOM, None, OK))
    introduced, fixed = history.timelines[0].changes
    assert [str(version) for version in fixed.untested] == ["2.3.0"]
    assert history.explainable == [introduced]


def failing_by_label(history):
    return {timeline.label: list(map(str, timeline.failing_releases)) for timeline in history.timelines}


def test_builds_that_agree_share_a_range(tmp_path):
    history = history_of(tmp_path, across(WRONG, WRONG) | across(None, WRONG, WRONG, build="cuda"))
    assert failing_by_label(history) == {"": ["2.1.0", "2.2.0", "2.3.0"]}
    assert history.builds_differ is False


def test_builds_that_disagree_have_a_range_each(tmp_path):
    history = history_of(tmp_path, across(WRONG, WRONG) | across(OK, build="cuda"))
    assert failing_by_label(history) == {"CPU build": ["2.1.0", "2.2.0"], "CUDA build, no GPU": []}
    assert history.builds_differ is True


@pytest.mark.parametrize(
    ("on_gpu", "labels"),
    [([WRONG], [""]), ([OK], ["", "CUDA build, T4"]), ([WRONG, WRONG], ["", "CUDA build, T4"])],
)
def test_a_gpu_has_its_own_timeline_only_if_it_adds_something(tmp_path, on_gpu, labels):
    publish(tmp_path, "one", across(WRONG))
    history = history_of(tmp_path, across(*on_gpu, build="cuda"), gpu="T4")
    assert [timeline.label for timeline in history.timelines] == labels

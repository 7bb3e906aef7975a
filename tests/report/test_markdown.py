import pytest
from support.measured import HOSTILE, OK, WRONG, across, error, publish
from support.world import HEADER

from harness.history.table import Table
from harness.history.timeline import histories
from harness.report.markdown import compatibility_page

BOOM = error("it went boom")
BANG = error("bang", "KeyError")


def page(workspace):
    table = Table.load(workspace)
    return compatibility_page(table, histories(table))


def row(tmp_path, outcomes, metadata=HEADER):
    lines = page(publish(tmp_path, "one", outcomes, metadata)).splitlines()
    (line,) = [line for line in lines if line.startswith("| [one]")]
    cells = line.removeprefix("| ").removesuffix(" |").split(" | ")
    return dict(zip(["name", "error", "affected", "fixed", "builds", "workaround"], cells, strict=True))


def test_a_catalogue_without_results(tmp_path):
    assert page(publish(tmp_path, "one", {})).endswith("workaround.\n\nNothing has been published yet.\n")


def test_a_range_never_claims_a_release_that_was_not_run(tmp_path):
    found = row(tmp_path, across(BOOM, BOOM, BOOM, None, BOOM, BOOM))
    assert found["affected"].startswith(
        "2.1.0 (the oldest that could be tried) to 2.3.0, 2.5.0 and later (some between were not tried)<br>"
    )


def test_rewordings_share_a_letter(tmp_path):
    found = row(tmp_path, across(OK, BOOM, OK, BANG, OK, error("other words")))
    assert found["error"] == "A: `RuntimeError: other words` (2 wordings)<br>B: `KeyError: bang`"
    assert found["affected"].startswith("A: 2.2.0, 2.6.0 and later<br>B: 2.4.0<br>")
    assert found["fixed"] == "A: 2.3.0, fails again in 2.6.0<br>B: 2.5.0"


@pytest.mark.parametrize(
    ("outcomes", "fixed"),
    [
        ([BOOM, OK], "2.2.0"),
        ([BOOM, None, OK], "by 2.3.0"),
        ([OK, BOOM], ""),
        ([BOOM, BANG], ""),
        ([BOOM, [OK, BOOM]], ""),
        ([BOOM, OK, BOOM], "2.2.0, fails again in 2.3.0"),
    ],
)
def test_only_a_pass_after_a_failure_is_a_fix(tmp_path, outcomes, fixed):
    assert row(tmp_path, across(*outcomes))["fixed"] == fixed


@pytest.mark.parametrize(("cuda", "builds"), [([WRONG], "same"), ([OK], "**differ**"), ([None, WRONG], "not compared")])
def test_cpu_and_cuda_builds_are_compared_release_by_release(tmp_path, cuda, builds):
    found = row(tmp_path, across(WRONG) | across(*cuda, build="cuda"))
    assert (found["builds"], found["workaround"]) == (builds, "verified")


def test_a_gpu_failure_is_reported_until_it_is_measured(tmp_path):
    publish(tmp_path, "other", across(OK))
    metadata = HEADER + "requires: {gpu: true}\nexpect: [{raises: RuntimeError, message: out of memory}]"
    assert row(tmp_path, {}, metadata)["affected"].startswith("reported, not measured")


def test_each_reported_way_of_failing_has_a_line(tmp_path):
    publish(tmp_path, "other", across(OK))
    metadata = HEADER + "expect: [{any_of: [{raises: KeyError}, {crash: true}, {ok: true}]}]"
    assert row(tmp_path, {}, metadata)["error"] == "`KeyError`<br>`crash`"


def test_text_stays_text(tmp_path):
    found = row(tmp_path, across(error(HOSTILE)), "title: <b>x</b> `a*b` *c*\nnature: bug")
    assert found["error"].startswith("`` RuntimeError: =1+1 <script>")
    assert found["error"].endswith(r"a \| `b` [red]c[/red] d ``")
    assert r"\<b\>x\</b\> `a*b` \*c\*" in found["name"]

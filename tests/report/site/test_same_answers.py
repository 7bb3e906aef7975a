"""On the published results, the site's scripts answer as `diagnose` and `diff` do."""

import json
import re
import runpy
import shutil
from itertools import pairwise
from pathlib import Path

import pytest
from support.browsers import Visitor
from support.diagnosing import diagnose, log_of, published_histories, published_knowledge, published_table
from support.pasting import FORMS

from harness.core.signature import signature
from harness.diagnose.cleaning import clean
from harness.diagnose.diagnosis import Diagnoser
from harness.diagnose.frame_index import FrameIndex
from harness.diagnose.passage import Passage
from harness.history.comparison import is_affected
from harness.history.upgrade import find_upgrade
from harness.report.site.regex import javascript_regex
from harness.report.site.scripts import data_script, matcher_script
from harness.report.site.summary import FailureSummary
from harness.report.site.table import table_json
from harness.report.site.words import short_error
from harness.workflows.site_matcher import matcher_json

pytestmark = pytest.mark.xdist_group("browser")

DIAGNOSE = """
const logs = JSON.parse(arguments[0]);
const fields = ({ id, kind, error, line }) => [id, kind, error, line];
return loadData("data/matcher.js").then(({ diagnose }) => JSON.stringify(logs.map((log) => diagnose(log).map(fields))));
"""
UPGRADES = """
const ids = (pairs) => pairs.map(({ row }) => row.id);
const groups = ({ broken, fixed, changed, unknown }) => [broken, fixed, changed, unknown].map(ids);
return arguments[0].map(([from, to]) => groups(findUpgrade(from, to)));
"""


@pytest.fixture(scope="module")
def published(site, chromium, tmp_path_factory):
    """The small site's pages, with the published data."""
    folder = tmp_path_factory.mktemp("published")
    shutil.copytree(site, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("failures", "evidence"))
    summaries = [FailureSummary(history) for history in published_histories()]
    (folder / "data/table.js").write_text(data_script(table_json(published_table(), summaries)), "utf-8")
    (folder / "data/matcher.js").write_text(matcher_script(matcher_json(published_knowledge())), "utf-8")
    return Visitor(chromium, f"{folder.as_uri()}/")


@pytest.fixture(scope="module")
def cells():
    return [cell for row in published_table().rows for cell in row.cells.values() if cell.outcome.failed]


def one_for_each_wording(cells):
    return list({(cell.subject.id, signature(cell.outcome)): cell for cell in cells}.values())


def logs_that_diagnose_is_tested_with():
    """The values of every parameter called `log` in tests/diagnose/."""
    logs = []
    for path in sorted((Path(__file__).parents[2] / "diagnose").glob("test_*.py")):
        tests = [value for name, value in runpy.run_path(str(path)).items() if name.startswith("test_")]
        for mark in [mark for test in tests for mark in getattr(test, "pytestmark", [])]:
            if mark.name == "parametrize" and mark.args[0] == "log":
                logs += mark.args[1]
            elif mark.name == "parametrize" and mark.args[0][0] == "log":
                logs += [case[0] for case in mark.args[1]]
    return [log for log in logs if isinstance(log, str)]


def undated_matches(diagnoser, log):
    text = clean(log)
    found = []
    for match in diagnoser.diagnose([Passage(text, range(len(text)))]).matches:
        error = next((position for position, error in enumerate(match.repro.errors) if error is match.error), None)
        found.append([match.repro.id, match.kind, error, match.line])
    return found


def assert_same_matches(visitor, logs):
    """The site does not date a traceback, so `diagnose` gets no index of frames here."""
    diagnoser = Diagnoser(published_knowledge(), FrameIndex([]))
    visitor.open("index.html")
    in_the_browser = json.loads(visitor.run(DIAGNOSE, json.dumps(logs)))
    assert sum(map(bool, in_the_browser)) >= 10
    for log, matches in zip(logs, in_the_browser, strict=True):
        assert matches == undated_matches(diagnoser, log), log


def test_every_recorded_traceback(published, cells):
    """Those that differ only in their frames' line numbers are one, as those serve only to date them."""
    by_text = {re.sub(r", line \d+", "", log): log for log in map(log_of, cells)}
    assert_same_matches(published, list(by_text.values()))


def test_every_wording_alone_cut_off_and_in_a_pasted_form(published, cells):
    forms = list(FORMS.values())
    logs = []
    for number, cell in enumerate(one_for_each_wording(cells)):
        outcome = cell.outcome
        logs += [outcome.message, f"{outcome.type}: {outcome.message[:40]}", forms[number % len(forms)](log_of(cell))]
    assert_same_matches(published, logs)


def test_the_cases_of_diagnose_in_firefox_too(published, firefox):
    logs = logs_that_diagnose_is_tested_with()
    assert len(logs) > 50
    assert_same_matches(published, logs)
    assert_same_matches(Visitor(firefox, published.base), logs)


def test_dating_only_orders_the_matches(cells):
    diagnoser = Diagnoser(published_knowledge(), FrameIndex([]))
    for log in map(log_of, one_for_each_wording(cells)[::10]):
        assert {match.repro.id for match in diagnose(log).matches} == {
            match[0] for match in undated_matches(diagnoser, log)
        }


@pytest.mark.parametrize(
    ("text", "section", "wanted"),
    [
        ("_pickle.UnpicklingError: Weights only load failed. This file can still be loaded", "#errors", "weights-only-load-failed"),
        ("DataLoader worker exited unexpectedly", "#worded", "dataloader-worker-exited"),
    ],
)  # fmt: skip
def test_what_people_type_comes_first(published, text, section, wanted):
    published.open("index.html")
    published.paste("#log", text)
    published.expect(lambda: published.ids(section)[:1], [wanted])


def test_a_fix_is_shown_only_for_the_measured_words(published):
    for message, labels in [("Numpy is not available", 1), ("Could not infer dtype of numpy.float32", 0)]:
        published.open("index.html")
        published.paste("#log", f"RuntimeError: {message}")
        published.expect(lambda: published.ids("#errors")[:1], ["numpy-not-available"])
        assert len(published.texts("#errors [data-id=numpy-not-available] > .pill")) == labels


@pytest.mark.parametrize(
    ("message", "repro", "is_measured"),
    [
        ("Could not infer dtype of numpy.float32", "numpy-not-available", True),
        ("does not support tensor dims larger than INT_MAX", "mps-buffer-too-large", False),
    ],
)
def test_only_a_repro_that_ran_is_said_to_be_measured_in_other_words(published, message, repro, is_measured):
    published.open("index.html")
    published.paste("#log", f"RuntimeError: {message}")
    published.expect(lambda: published.ids("#errors")[:1], [repro])
    (shown,) = published.texts(f"#errors [data-id={repro}]")
    assert ("Measured as" in shown, "In the measured words" in shown) == (is_measured, is_measured)


def test_a_crash_lists_those_with_its_signal_and_claims_none(published, cells):
    published.open("index.html")
    published.paste("#log", "epoch 3\nSegmentation fault (core dumped)")
    listed = set(published.wait(lambda: published.ids("#crashes")))
    assert listed <= {cell.subject.id for cell in cells if cell.outcome.type == "SIGSEGV"}
    assert published.ids("#errors") == []


def test_comparisons_are_those_of_diff(published):
    table = published_table()
    releases = table.series[0].versions
    pairs = [*pairwise(releases), *((release, releases[-1]) for release in releases[::3]), (releases[-1], releases[0])]
    published.open("compare.html")
    in_the_browser = published.run(UPGRADES, [[str(old), str(new)] for old, new in pairs])
    for (old, new), groups in zip(pairs, in_the_browser, strict=True):
        upgrade = find_upgrade(table, old, new, None)
        wanted = [upgrade.broken, upgrade.fixed, upgrade.changed, upgrade.unknown]
        assert groups == [[pair.repro.id for pair in group] for group in wanted], (old, new)


def test_my_version_shows_the_errors_of_that_version(published, cells):
    own_errors = {}
    for cell in cells:
        if str(cell.column.version) == "2.5.1" and is_affected(cell):
            own_errors.setdefault(cell.subject.id, []).append(short_error(cell))
    published.open("version.html?version=2.5.1")
    shown = dict(zip(published.ids("#known"), published.texts("#known li .error:last-child"), strict=True))
    assert len(shown) > 100
    assert [name for name, text in shown.items() if not text.endswith(tuple(own_errors[name]))] == []


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        (r"(?m)^ *(?P<word>\w+)$", "a b\n  né\nx"),
        (r"(?x) [\]#\- ]+ \# a{,2} # a comment", "x]- #aaa"),
        (r"\bé\W[^\W_]_*\Z", "aé.x é.y__"),
        (r"(?i)[a-c.|&(-]{2}\"?.$", 'xB-"\r\n'),
    ],
)
def test_a_pattern_means_the_same_in_javascript(published, pattern, text):
    script = "return new RegExp(arguments[0].source, arguments[0].flags).exec(arguments[1])[0]"
    assert published.run(script, javascript_regex(re.compile(pattern)), text) == re.search(pattern, text)[0]

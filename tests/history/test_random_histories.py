"""Over random histories, no release is called affected, fixed or safe against a measurement or without one.

A history is a string with a letter for each release. What is true of it is worked out here from the letters alone.
"""

import random
import re

import pytest
from packaging.version import Version
from support.measured import CRASH, OK, error, publish
from support.world import HEADER

from harness.catalog.loading import load_catalog
from harness.core.builds import Column
from harness.core.outcome import Observation
from harness.history.errors import error_histories
from harness.history.table import Table
from harness.history.timeline import histories
from harness.history.upgrade import find_upgrade
from harness.results.cell import Cell
from harness.results.column_results import ColumnResults
from harness.results.explanations import Explanations

RELEASES = [Version(f"2.{minor}.0") for minor in range(9)]
HISTORIES = 300
METADATA = HEADER + "expect: [{raises: ValueError, refusal: true}]"
RUNS = {
    ".": [OK],
    "a": [error("old words")],
    "A": [error("new words")],
    "f": [OK, error("old words")],
    "b": [error("'op2'", "KeyError")],
    "c": [CRASH],
    "r": [error("rightly refused", "ValueError")],
    "k": [CRASH.replace(type="SIGKILL")],
    "-": [],
}
LETTERS_BY_TYPE = {"RuntimeError": "aAf", "KeyError": "b", "SIGSEGV": "c", "ValueError": "r"}
FREE = ".r"
UNTOLD = "-k"
RANGE = re.compile(r"2\.(\d)\.0(?: \(([^)]*)\))?(?: to 2\.(\d)\.0| (and later))?(?: \(([^)]*)\))?")


def random_pattern(chance):
    """In runs, as real histories are."""
    pattern = ""
    while len(pattern) < len(RELEASES):
        pattern += chance.choice("...--aaAfbbcrk") * chance.randint(1, 3)
    return pattern[: len(RELEASES)]


def table_of(repro, patterns_by_build, folder):
    results = []
    for build, pattern in patterns_by_build.items():
        for release, letter in zip(RELEASES, pattern, strict=True):
            column = Column(env=f"{release}-{build}", source="pytorch", platform="linux-x86_64", python="3.11")
            results.append(ColumnResults.empty(column).including(cells_of(repro, column, RUNS[letter]), {}))
    return Table([repro], results, RELEASES, Explanations(folder))


def cells_of(repro, column, runs):
    if not runs:
        return []
    observation = Observation(script=repro.revision(repro.program), date="", outcome=runs[0], others=runs[1:])
    return [Cell(repro, column, observation)]


def tables(tmp_path, builds):
    (repro,) = load_catalog(publish(tmp_path, "one", {}, METADATA).repros)
    chance = random.Random(builds[-1])
    for _ in range(HISTORIES):
        patterns = {build: random_pattern(chance) for build in builds}
        yield list(patterns.values()), table_of(repro, patterns, tmp_path)


def errors_with_their_letters(table):
    (history,) = histories(table)
    return [(found, LETTERS_BY_TYPE[found.outcomes[0].type]) for found in error_histories(history)]


def where(pattern, letters):
    return [position for position, letter in enumerate(pattern) if letter in letters]


def positions(versions):
    return [version.minor for version in versions]


def named_in(words):
    """The releases that a reader takes the words to cover."""
    named = set()
    for first, _, last, is_open, _ in RANGE.findall(words):
        end = len(RELEASES) - 1 if is_open else int(last or first)
        named.update(range(int(first), end + 1))
    return sorted(named)


def implied_free_by(words):
    """The releases beside a range that has no remark on that side. A reader takes them to be safe."""
    if "the only one" in words:
        return set()
    implied = set()
    for first, first_note, last, is_open, last_note in RANGE.findall(words):
        if not re.search("oldest|before", first_note):
            implied.add(int(first) - 1)
        if not is_open and not re.search("newest|next", last_note if last else first_note):
            implied.add(int(last or first) + 1)
    return implied.difference(named_in(words))


def check_words(words, pattern, letters):
    assert named_in(words) == where(pattern, letters), pattern
    for position in implied_free_by(words):
        assert 0 <= position < len(pattern), (pattern, words)
        is_owned_up_to = pattern[position] in UNTOLD and "some between were not tried" in words
        is_inside = min(named_in(words)) < position < max(named_in(words))
        assert pattern[position] in FREE or (is_owned_up_to and is_inside), (pattern, words)


def test_one_build(tmp_path):
    for (pattern,), table in tables(tmp_path, ["cpu"]):
        errors = errors_with_their_letters(table)
        assert len(errors) == sum(1 for letters in LETTERS_BY_TYPE.values() if where(pattern, letters))
        for found, letters in errors:
            assert positions(found.releases) == where(pattern, letters), pattern
            assert positions(found.passing) == where(pattern, "."), pattern
            assert positions(found.failing_otherwise) == where(pattern, set("aAfbc") - set(letters)), pattern
            if letters == "r":
                assert (named_in(found.affected), found.fixed_by) == ([], None)
                continue
            check_words(found.affected, pattern, letters)
            last = where(pattern, letters)[-1]
            later = [RELEASES[position] for position in where(pattern, FREE) if position > last]
            assert found.fixed_by == min(later, default=None), pattern
            assert found.fixed_in == (found.fixed_by if later and later[0].minor == last + 1 else None), pattern


def test_two_builds(tmp_path):
    for patterns, table in tables(tmp_path, ["cpu", "cuda"]):
        by_release = ["".join(letters) for letters in zip(*patterns, strict=True)]
        for found, letters in errors_with_their_letters(table):
            giving = sorted({position for pattern in patterns for position in where(pattern, letters)})
            assert positions(found.releases) == named_in(found.measured_on) == giving, patterns
            for release in found.passing:
                assert set(by_release[release.minor]) - set(UNTOLD) == {"."}, patterns
            if found.fixed_by:
                told = set(by_release[found.fixed_by.minor]) - set(UNTOLD)
                assert told and told <= set(FREE) and found.fixed_by.minor > giving[-1], patterns
            if found.fixed_in:
                steps = [pattern[found.fixed_in.minor - 1 : found.fixed_in.minor + 1] for pattern in patterns]
                assert any(before in letters and after in FREE for before, after in steps), patterns


@pytest.mark.parametrize(("old", "new"), [(0, 1), (6, 3)])
def test_diff(tmp_path, old, new):
    for (pattern,), table in tables(tmp_path, ["cpu"]):
        upgrade = find_upgrade(table, RELEASES[old], RELEASES[new], None)
        is_told = pattern[old] not in UNTOLD and pattern[new] not in UNTOLD
        assert bool(upgrade.unknown) == (not is_told), pattern
        assert bool(upgrade.fixed) == (is_told and pattern[old] not in FREE and pattern[new] in FREE), pattern
        assert bool(upgrade.broken) == (is_told and pattern[old] in FREE and pattern[new] not in FREE), pattern

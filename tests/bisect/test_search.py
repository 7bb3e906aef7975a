import math
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.bisect.search import Boundary, Side, search

GOOD, BAD, UNKNOWN, ABSENT = Side


def run(pattern, cheap=frozenset()):
    asked = []

    def read(position, _steps_left):
        asked.append(position)
        return pattern[position]

    ends = {position: pattern[position] for position in (0, len(pattern) - 1)}
    return search(len(pattern), read, ends, cheap.__contains__), asked


def check(pattern, cheap=frozenset()):
    found, asked = run(pattern, cheap)
    assert len(asked) == len(set(asked))
    if {pattern[0], pattern[-1]} == {GOOD, BAD}:
        assert found is not None
        assert pattern[found.before] == pattern[0]
    if pattern[0].conclusive and pattern[0] == pattern[-1]:
        assert (found, asked) == (None, [])
    if found:
        assert {pattern[found.before], pattern[found.after]} == {GOOD, BAD}
        between = range(found.before + 1, found.after)
        assert all(position in asked and not pattern[position].conclusive for position in between)
    if pattern[0].conclusive or pattern[-1].conclusive:
        installs = [position for position in asked if pattern[position].conclusive and position not in cheap]
        assert len(installs) <= math.ceil(math.log2(len(pattern)))


@pytest.mark.parametrize("length", range(2, 8))
def test_every_short_pattern(length):
    for pattern in product(Side, repeat=length):
        check(pattern)


@given(st.lists(st.sampled_from(Side), min_size=2, max_size=70), st.frozensets(st.integers(0, 69)))
def test_long_patterns_with_cached_builds(pattern, cheap):
    check(pattern, cheap)


@given(
    st.integers(0, 10),
    st.integers(1, 20),
    st.integers(1, 20),
    st.permutations([GOOD, BAD]),
    st.sets(st.integers(0, 49)),
)
def test_a_single_change_is_always_found(absent, first, second, sides, untestable):
    pattern = [ABSENT] * absent + [sides[0]] * first + [sides[1]] * second
    pattern = [UNKNOWN if position in untestable else side for position, side in enumerate(pattern)]
    old = [position for position, side in enumerate(pattern) if side == sides[0]]
    new = [position for position, side in enumerate(pattern) if side == sides[1]]
    assert run(pattern)[0] == (Boundary(old[-1], new[0]) if old and new else None)


def test_a_cached_build_is_preferred_only_near_the_middle():
    pattern = [GOOD] * 10 + [BAD] * 11
    assert run(pattern, frozenset([8]))[1][0] == 8
    assert run(pattern, frozenset([1]))[1][0] == 10


def test_nothing_older_than_a_missing_api_is_tried():
    assert min(run([ABSENT] * 12 + [BAD] * 4 + [GOOD] * 4)[1]) == 10

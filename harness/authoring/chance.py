"""Finds the columns that differ only by chance, so that no rule is written to tell them apart.

A stretch is a run of measured releases in each of which some build fails. A release that passes ends it.
"""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from harness.authoring.evidence import ColumnRuns, way_of_ending
from harness.authoring.ranges import conditions_of
from harness.catalog.metadata import Metadata
from harness.core.builds import Column
from harness.core.expectation import EXPECTS_OK, ExpectedOutcome, Rule
from harness.core.outcome import Outcome
from harness.core.versions import bare

log = logging.getLogger(__name__)

# The measured columns of one release.
_Release = list[ColumnRuns]
_Stretch = list[_Release]


@dataclass(frozen=True, eq=False)
class ColumnGroup:
    """Columns that get one rule between them. Where nothing points to chance, that is a single column."""

    members: tuple[ColumnRuns, ...]
    # Every way in which they ended, after those that an any_of lists for them already.
    ways: tuple[ExpectedOutcome, ...]

    @property
    def columns(self) -> list[Column]:
        return [runs.column for runs in self.members]

    @property
    def outcomes(self) -> list[Outcome]:
        outcomes: list[Outcome] = []
        for runs in self.members:
            outcomes += runs.outcomes
        return outcomes

    @property
    def varies(self) -> bool:
        return len(self.ways) > 1

    @property
    def may_crash(self) -> bool:
        return any(way.crash for way in self.ways)

    @property
    def rule(self) -> Rule:
        """Without a `when`."""
        if self.varies:
            return Rule(any_of=self.ways)
        return Rule.model_validate(self.ways[0].as_json())

    def is_expected_by(self, metadata: Metadata) -> bool:
        """Whether each of the columns is expected to do whatever any of them did."""
        rules = {metadata.expected(column) for column in self.columns}
        return all(_matches_all(rule, self.outcomes) for rule in rules)


def group_by_chance(metadata: Metadata, measured: Sequence[ColumnRuns]) -> list[ColumnGroup]:
    """`measured` starts with the oldest release. Every column is in exactly one group."""
    grouping = _Grouping(metadata, measured)
    grouping.join_indistinguishable()
    grouping.join_under_written_any_of()
    stretches = _stretches(measured)
    # A group that has grown has more ways of failing, which can tie further columns to it.
    groups_before = None
    while groups_before != len(grouping.groups):
        groups_before = len(grouping.groups)
        for stretch in stretches:
            grouping.join_shared_ways(stretch)
            grouping.join_chance_passes(stretch)
            grouping.join_alternating_crash(stretch)
    for group in grouping.groups:
        if group.varies:
            environments = ", ".join(column.env for column in group.columns)
            log.info("One rule for %s, as chance decides between: %s", environments, group.rule)
    return grouping.groups


class _Grouping:
    """Starts with a group for each column. Each `join_` method applies one sign of chance."""

    def __init__(self, metadata: Metadata, measured: Sequence[ColumnRuns]) -> None:
        self._metadata = metadata
        self._measured = measured
        self._written = {runs.column: metadata.expected(runs.column) for runs in measured}
        self._group_of = {runs.column: self._new_group([runs]) for runs in measured}

    @property
    def groups(self) -> list[ColumnGroup]:
        return list(dict.fromkeys(self._group_of.values()))

    def join_indistinguishable(self) -> None:
        """Columns of one release that meet the same conditions, such as those of two GPU models."""
        alike: dict[object, list[ColumnRuns]] = {}
        for runs in self._measured:
            alike.setdefault((runs.column.version, conditions_of(runs.column)), []).append(runs)
        for members in alike.values():
            self._join(members)

    def join_under_written_any_of(self) -> None:
        """Columns to which one any_of in repro.yaml applies."""
        for rule in self._metadata.expect:
            self._join([runs for runs in self._measured if self._any_of_for(runs) is rule])

    def join_shared_ways(self, stretch: _Stretch) -> None:
        """A column that showed one of a group's ways could as well have shown another.

        If 2.0 gave both a crash and an error, then 2.1, which only crashed, joins it.
        """
        failing = _failing(stretch)
        for group in self._groups_of(failing):
            if not group.varies:
                continue
            sharing = _sharing_a_way(group, failing)
            if any(self._any_of_for(runs) for runs in group.members):
                # Its author has said where it ends, and that stands while the rules beside it are right.
                sharing = [runs for runs in sharing if not self._is_expected(runs)]
            self._join([*group.members, *sharing])

    def join_chance_passes(self, stretch: _Stretch) -> None:
        """Once a column has both passed and failed, a build that passed beside that failure proves nothing.

        If 2.0-cpu failed on some runs only, then 2.0-cuda, which passed, joins it.
        """
        failing = _failing(stretch)
        for group in self._groups_of(runs for runs in failing if runs.ever_passed):
            passing = []
            for release in stretch:
                if _sharing_a_way(group, release):
                    passing += [runs for runs in release if self._may_have_passed_by_chance(runs)]
            if passing:
                self._join([*_sharing_a_way(group, failing), *passing])

    def join_alternating_crash(self, stretch: _Stretch) -> None:
        """A crash on 2.0, an error on 2.1 and a crash on 2.2 are one group. A crash that ends for good is not."""
        groups_by_release = [self._groups_of(_failing([release])) for release in stretch]
        if _crash_alternates(groups_by_release):
            self._join(_failing(stretch))

    def _join(self, members: Sequence[ColumnRuns]) -> None:
        groups = self._groups_of(members)
        if len(groups) < 2:
            return
        joined = self._new_group([runs for runs in self._measured if self._group_of[runs.column] in groups])
        for column in joined.columns:
            self._group_of[column] = joined

    def _groups_of(self, members: Iterable[ColumnRuns]) -> list[ColumnGroup]:
        return list(dict.fromkeys(self._group_of[runs.column] for runs in members))

    def _new_group(self, members: Sequence[ColumnRuns]) -> ColumnGroup:
        ways: list[ExpectedOutcome] = []
        outcomes: list[Outcome] = []
        for runs in members:
            outcomes += runs.outcomes
            if rule := self._any_of_for(runs):
                ways += [way for way in rule.any_of if way not in ways]
        # A pass is listed last.
        for outcome in sorted(outcomes, key=lambda outcome: not outcome.failed):
            if not any(way.matches(outcome) for way in ways):
                ways.append(way_of_ending(self._metadata, outcome))
        return ColumnGroup(tuple(members), tuple(ways))

    def _any_of_for(self, runs: ColumnRuns) -> Rule | None:
        """The written any_of that applies to the column. One that lists only failures has no hold on a pass."""
        rule = self._written[runs.column]
        if rule.any_of and (runs.failed or self._is_expected(runs)):
            return rule
        return None

    def _is_expected(self, runs: ColumnRuns) -> bool:
        return _matches_all(self._written[runs.column], runs.outcomes)

    def _may_have_passed_by_chance(self, runs: ColumnRuns) -> bool:
        """An `ok` rule is an exception that somebody wrote on purpose."""
        rule = self._written[runs.column]
        is_written_exception = rule.ok and rule is not EXPECTS_OK
        return not runs.failed and not is_written_exception


def _stretches(measured: Sequence[ColumnRuns]) -> list[_Stretch]:
    stretches: list[_Stretch] = [[]]
    for _, members in groupby(measured, key=lambda runs: bare(runs.column.version)):
        release = list(members)
        if any(runs.failed for runs in release):
            stretches[-1].append(release)
        else:
            stretches.append([])
    return [stretch for stretch in stretches if stretch]


def _failing(stretch: _Stretch) -> list[ColumnRuns]:
    failing = []
    for release in stretch:
        failing += [runs for runs in release if runs.failed]
    return failing


def _sharing_a_way(group: ColumnGroup, candidates: Sequence[ColumnRuns]) -> list[ColumnRuns]:
    return [runs for runs in candidates if runs.ways_of_failing.intersection(group.ways)]


def _matches_all(rule: Rule, outcomes: Sequence[Outcome]) -> bool:
    return all(rule.matches(outcome) for outcome in outcomes)


def _crash_alternates(groups_by_release: list[list[ColumnGroup]]) -> bool:
    """Whether another failure stands beside a crash, between two crashes, or on both sides of one."""
    crashing = [index for index, groups in enumerate(groups_by_release) if any(group.may_crash for group in groups)]
    if not crashing:
        return False
    first_crash = crashing[0]
    after_last_crash = crashing[-1] + 1
    if _ways_without_a_crash(groups_by_release[first_crash:after_last_crash]):
        return True
    before = _ways_without_a_crash(groups_by_release[:first_crash])
    after = _ways_without_a_crash(groups_by_release[after_last_crash:])
    return not before.isdisjoint(after)


def _ways_without_a_crash(groups_by_release: list[list[ColumnGroup]]) -> set[ExpectedOutcome]:
    ways: set[ExpectedOutcome] = set()
    for groups in groups_by_release:
        for group in groups:
            if not group.may_crash:
                ways.update(way for way in group.ways if not way.ok)
    return ways

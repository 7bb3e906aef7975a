"""Works out a repro's expectations from its measured cells. Pure."""

from collections.abc import Sequence
from dataclasses import dataclass

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from harness.authoring.chance import ColumnGroup, group_by_chance
from harness.authoring.evidence import Evidence, gather_evidence
from harness.authoring.ranges import count_ranges, fewest_rules
from harness.catalog.metadata import Metadata
from harness.core.builds import Column
from harness.core.conditions import Requires
from harness.core.expectation import EXPECTS_OK, Rule
from harness.core.versions import bare
from harness.results.cell import Cell


@dataclass(frozen=True)
class LearntMetadata:
    """The two keys of repro.yaml that results decide."""

    expect: tuple[Rule, ...]
    requires: Requires
    # Why nothing was learnt from an environment, by its id.
    ignored: dict[str, str]


def learn(metadata: Metadata, cells: Sequence[Cell]) -> LearntMetadata:
    """Rules that already describe an outcome keep their wording, and rules for unmeasured places stay as they are."""
    evidence = gather_evidence(metadata, cells)
    groups = group_by_chance(metadata, evidence.runs)
    ignored = {column.env: reason for column, reason in evidence.ignored.items()}
    return LearntMetadata(_best_rules(metadata, groups), _requires(metadata.requires, evidence), ignored)


def _requires(written: Requires, evidence: Evidence) -> Requires:
    """Leaves out the releases without the API, unless a range is given already."""
    if written.torch or not evidence.before_the_api or not evidence.runs:
        return written
    last_without = bare(evidence.before_the_api[-1].version)
    return written.replace(torch=(f">{last_without}",))


def _best_rules(metadata: Metadata, groups: list[ColumnGroup]) -> tuple[Rule, ...]:
    written = metadata.expect
    if any(rule.any_of for rule in written):
        return _rules_keeping_any_of(metadata, groups)
    rewritten = _rewritten(metadata, groups)
    if _all_expected(metadata, groups) and count_ranges(written) <= count_ranges(rewritten):
        return written
    return rewritten


def _rules_keeping_any_of(metadata: Metadata, groups: list[ColumnGroup]) -> tuple[Rule, ...]:
    """Shorter rules are not looked for: they might fit these results better by covering less."""
    if _all_expected(metadata, groups):
        return metadata.expect
    widened = tuple(_widened(metadata, rule, groups) for rule in metadata.expect)
    if _all_expected(metadata.replace(expect=widened), groups):
        return widened
    return _rewritten(metadata, groups)


def _all_expected(metadata: Metadata, groups: list[ColumnGroup]) -> bool:
    return all(group.is_expected_by(metadata) for group in groups)


def _widened(metadata: Metadata, rule: Rule, groups: list[ColumnGroup]) -> Rule:
    """An any_of with the new ways that its columns showed. Any other rule as it is."""
    if not rule.any_of:
        return rule
    for group in groups:
        if group.varies and any(metadata.expected(column) is rule for column in group.columns):
            new_ways = [way for way in group.ways if way not in rule.any_of]
            return rule.replace(any_of=(*rule.any_of, *new_ways))
    return rule


def _rewritten(metadata: Metadata, groups: list[ColumnGroup]) -> tuple[Rule, ...]:
    """The written rules that can stay, and then the fewest that cover the other columns."""
    wanted = _rule_by_column(groups)
    staying = []
    any_of_starts: set[Version] = set()
    for rule in metadata.expect:
        columns = {column for column in wanted if rule.when.holds(column)}
        if not columns:
            staying.append(rule)
        elif _is_any_of_for_one_group(metadata, rule, columns, groups):
            staying.append(_widened(metadata, rule, groups))
            # These need no further rule, just as if they passed.
            wanted.update(dict.fromkeys(columns, EXPECTS_OK))
        elif rule.any_of:
            any_of_starts.update(_lower_bounds(rule))
    return (*staying, *fewest_rules(wanted, any_of_starts))


def _rule_by_column(groups: list[ColumnGroup]) -> dict[Column, Rule]:
    """Oldest release first, which is the order that the rules come out in."""
    rules: dict[Column, Rule] = {}
    for group in groups:
        rules.update(dict.fromkeys(group.columns, group.rule))
    oldest_first = sorted(rules, key=lambda column: column.version)
    return {column: rules[column] for column in oldest_first}


def _is_any_of_for_one_group(metadata: Metadata, rule: Rule, columns: set[Column], groups: list[ColumnGroup]) -> bool:
    """Whether its `when` is still right: it holds for all of a group that varies, and for nothing else."""
    if not rule.any_of or not any(metadata.expected(column) is rule for column in columns):
        return False
    return any(group.varies and set(group.columns) == columns for group in groups)


def _lower_bounds(rule: Rule) -> list[Version]:
    bounds = []
    for text in rule.when.torch:
        for specifier in SpecifierSet(text):
            if specifier.operator in (">=", "==", "~="):
                bounds.append(bare(Version(specifier.version.removesuffix(".*"))))
    return bounds

"""Puts what was learnt into the text of a repro.yaml, keeping its comments and leaving every other key as typed."""

import difflib
from collections.abc import Sequence
from dataclasses import dataclass

from harness.authoring.learn import LearntMetadata, learn
from harness.authoring.yaml_source import YamlSource
from harness.authoring.yaml_style import dump_expect, dump_requires
from harness.catalog.repro import Repro
from harness.core.expectation import Rule
from harness.results.cell import Cell
from harness.util import yamlfile
from harness.util.errors import HarnessError, InputError
from harness.util.files import write_text


@dataclass(frozen=True)
class MetadataEdit:
    """A change to one repro.yaml, which may be empty. Nothing is written until `save`."""

    repro: Repro
    before: str
    after: str
    # Why nothing was learnt from an environment, by its id.
    ignored: dict[str, str]

    @property
    def diff(self) -> str:
        name = str(self.repro.metadata_path)
        return "".join(difflib.unified_diff(_lines(self.before), _lines(self.after), name, name))

    def save(self) -> None:
        if self.after != self.before:
            write_text(self.repro.metadata_path, self.after)


def edit_from_cells(repro: Repro, cells: Sequence[Cell]) -> MetadataEdit:
    try:
        learnt = learn(repro.metadata, cells)
    except HarnessError as error:
        raise HarnessError(f"{repro.id}: {error}") from None
    return edit_metadata(repro, learnt)


def edit_metadata(repro: Repro, learnt: LearntMetadata) -> MetadataEdit:
    before = yamlfile.read_text(repro.metadata_path)
    is_unchanged = learnt.expect == repro.metadata.expect and learnt.requires == repro.metadata.requires
    after = before if is_unchanged else _rewritten(repro, YamlSource(before), learnt)
    return MetadataEdit(repro, before, after, learnt.ignored)


def _rewritten(repro: Repro, source: YamlSource, learnt: LearntMetadata) -> str:
    if not source.has_keys_at_margin:
        raise InputError(
            f"{repro.metadata_path}:1: this layout cannot be rewritten. Start each top-level key at the left margin."
        )
    if learnt.expect != repro.metadata.expect:
        comments = _comments_by_new_rule(source, repro.metadata.expect, learnt.expect)
        source = source.with_key("expect", dump_expect(learnt.expect, comments))
    if learnt.requires != repro.metadata.requires:
        texts = [comment.text for comment in source.comments_under("requires")]
        source = source.with_key("requires", dump_requires(learnt.requires, texts), before="expect")
    return source.text


def _comments_by_new_rule(
    source: YamlSource, old_rules: Sequence[Rule], new_rules: Sequence[Rule]
) -> dict[int, list[str]]:
    """By the index of the rule that each goes above. One whose rule is gone goes to the top."""
    without_a_rule = []
    comments: dict[int, list[str]] = {}
    for comment in source.comments_under("expect"):
        index = _successor(old_rules[comment.item], new_rules) if comment.item < len(old_rules) else None
        if index is None:
            without_a_rule.append(comment.text)
        else:
            comments.setdefault(index, []).append(comment.text)
    comments[0] = without_a_rule + comments.get(0, [])
    return comments


def _successor(old_rule: Rule, new_rules: Sequence[Rule]) -> int | None:
    """The index of the same rule, or else of the first with the same outcome, or else with one of its outcomes."""
    if old_rule in new_rules:
        return new_rules.index(old_rule)
    old_ways = _ways_in(old_rule)
    new_ways = [_ways_in(rule) for rule in new_rules]
    if old_ways in new_ways:
        return new_ways.index(old_ways)
    for index, ways in enumerate(new_ways):
        if ways & old_ways:
            return index
    return None


def _ways_in(rule: Rule) -> set[str]:
    return {str(way) for way in rule.alternatives}


def _lines(text: str) -> list[str]:
    return [f"{line}\n" for line in text.splitlines()]

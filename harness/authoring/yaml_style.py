"""Writes `expect` and `requires` in the catalogue's style: conditions on one line, ranges and messages in quotes."""

import io
import re
import sys
from collections.abc import Mapping, Sequence
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.scalarstring import DoubleQuotedScalarString

from harness.core.conditions import Requires
from harness.core.expectation import ExpectedOutcome, Rule

_PLAIN_WORD = re.compile(r"[A-Za-z_][\w./-]*")
# Without quotes, some YAML readers take these for something other than text.
_RESERVED_WORDS = {"true", "false", "null", "yes", "no", "on", "off"}


def dump_expect(rules: Sequence[Rule], comments: Mapping[int, Sequence[str]]) -> str:
    """`comments` holds the lines to go above a rule, by its index."""
    lines = ["expect:\n" if rules else "expect: []\n"]
    # Without any rule, the comments at index 0 are still kept.
    for index in range(max(len(rules), 1)):
        lines += [f"  {comment}\n" for comment in comments.get(index, ())]
        if rules:
            lines.append(_dump([_rule_mapping(rules[index])]))
    return "".join(lines)


def dump_requires(requires: Requires, comments: Sequence[str]) -> str:
    above = "".join(f"{comment}\n" for comment in comments)
    return above + _dump({"requires": _on_one_line(requires.as_json())})


def _rule_mapping(rule: Rule) -> CommentedMap:
    mapping = CommentedMap()
    if conditions := rule.when.as_json():
        mapping["when"] = _on_one_line(conditions)
    if rule.any_of:
        mapping["any_of"] = [_outcome_mapping(way) for way in rule.any_of]
    else:
        mapping.update(_outcome_mapping(rule))
    return mapping


def _outcome_mapping(way: ExpectedOutcome) -> CommentedMap:
    mapping = CommentedMap()
    for key, value in way.as_json().items():
        if value and key != "when":
            mapping[key] = _on_one_line(value)
    return mapping


def _on_one_line(value: Any) -> Any:
    if isinstance(value, dict):
        mapping = CommentedMap({key: _on_one_line(item) for key, item in value.items()})
        mapping.fa.set_flow_style()
        return mapping
    if isinstance(value, list):
        sequence = CommentedSeq([_on_one_line(item) for item in value])
        sequence.fa.set_flow_style()
        return sequence[0] if len(sequence) == 1 else sequence
    if isinstance(value, str) and _needs_quotes(value):
        return DoubleQuotedScalarString(value)
    return value


def _needs_quotes(text: str) -> bool:
    return not _PLAIN_WORD.fullmatch(text) or text.lower() in _RESERVED_WORDS


def _dump(value: object) -> str:
    yaml = YAML()
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.width = sys.maxsize
    stream = io.StringIO()
    yaml.dump(value, stream)
    return stream.getvalue()

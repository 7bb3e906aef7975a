"""Puts a lesson into the text of a repro.yaml, keeping its comments and leaving every other key as it was typed."""

import difflib
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from harness.authoring.learn import Lesson, learn
from harness.catalog.metadata import Metadata
from harness.catalog.repro import Repro
from harness.core.expectation import Rule
from harness.results.cell import Cell
from harness.util import yamlfile
from harness.util.errors import HarnessError, InputError
from harness.util.files import write_text

_PLAIN = re.compile(r"[A-Za-z_][\w./-]*")
_NOT_TEXT = {"true", "false", "null", "yes", "no", "on", "off"}


@dataclass(frozen=True)
class Revision:
    repro: Repro
    before: str
    after: str
    ignored: dict[str, str]

    @property
    def diff(self) -> str:
        name = str(self.repro.metadata_path)
        old, new = ([f"{line}\n" for line in text.splitlines()] for text in (self.before, self.after))
        return "".join(difflib.unified_diff(old, new, name, name))

    def save(self) -> None:
        if self.diff:
            write_text(self.repro.metadata_path, self.after)


def revise(repro: Repro, cells: Sequence[Cell]) -> Revision:
    assert repro.metadata is not None
    path, before = repro.metadata_path, yamlfile.read_text(repro.metadata_path)
    try:
        lesson = learn(repro.metadata, cells)
    except HarnessError as error:
        raise HarnessError(f"{repro.id}: {error}") from None
    top = _top(before)
    if top.flow_style or top.start_mark.column:
        raise InputError(f"{path}:1: this layout cannot be rewritten. Start each top-level key at the left margin.")
    after = _rewritten(before.replace("\r\n", "\n"), repro.metadata, lesson)
    return Revision(repro, before, after.replace("\n", "\r\n") if "\r\n" in before else after, lesson.ignored)


def _rewritten(text: str, metadata: Metadata, lesson: Lesson) -> str:
    if lesson.rules != metadata.expect:
        comments = _comments_by_rule(text, metadata.expect)
        text = _replace_key(text, "expect", list(_expect_lines(lesson.rules, comments)))
    if lesson.requires and not metadata.requires.torch:
        requires = _flow({"torch": lesson.requires} | metadata.requires.as_json())
        kept = [comment for _, comment in _comments(text, *_span(text, "requires"))]
        text = _replace_key(text, "requires", [*kept, f"requires: {requires}"])
    return text


def _expect_lines(rules: Sequence[Rule], comments: list[tuple[Rule | None, str]]) -> Iterator[str]:
    """A comment goes above the first rule with its old rule's outcome, or else to the top."""
    homes = [next((at for at, rule in enumerate(rules) if old and str(rule) == str(old)), None) for old, _ in comments]
    yield "expect:" if rules else "expect: []"
    yield from (f"  {comment}" for home, (_, comment) in zip(homes, comments, strict=True) if home is None)
    for at, rule in enumerate(rules):
        yield from (f"  {comment}" for home, (_, comment) in zip(homes, comments, strict=True) if home == at)
        fields = ((key, value) for key, value in rule.as_json().items() if value)
        yield from (f"  {' ' if index else '-'} {key}: {_flow(value)}" for index, (key, value) in enumerate(fields))


def _flow(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    if isinstance(value, list):
        return _flow(value[0]) if len(value) == 1 else f"[{', '.join(map(_flow, value))}]"
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _NOT_TEXT:
        return value
    return json.dumps(value, ensure_ascii=False)


def _comments_by_rule(text: str, rules: Sequence[Rule]) -> list[tuple[Rule | None, str]]:
    """Each comment under `expect`, with the rule that it stands in or above."""
    _, node = _entry(text, "expect")
    ends = [
        _last_line(each) for each in (node.value if isinstance(node, yaml.SequenceNode) else [node] if rules else [])
    ]
    return [
        (next((rule for rule, end in zip(rules, ends, strict=True) if line <= end), None), comment)
        for line, comment in _comments(text, *_span(text, "expect"))
    ]


def _comments(text: str, start: int, stop: int) -> Iterator[tuple[int, str]]:
    scalars = [
        range(each.start_mark.index, each.end_mark.index)
        for each in yaml.scan(text, Loader=yamlfile.LOADER)
        if hasattr(each, "plain")
    ]
    for mark in re.finditer(r"(?<!\S)#(?=(.*))", text):
        line = text.count("\n", 0, mark.start())
        if start <= line < stop and not any(mark.start() in scalar for scalar in scalars):
            scalars.append(range(mark.start(), mark.end(1)))
            yield line, f"#{mark[1]}"


def _replace_key(text: str, key: str, new: list[str]) -> str:
    lines, (start, stop) = text.rstrip("\n").split("\n"), _span(text, key)
    return "\n".join([*lines[:start], *new, *lines[stop:], ""])


def _span(text: str, key: str) -> tuple[int, int]:
    """The lines of a top-level key with its value. For a missing key, none: before `expect`, or after the last."""
    name, value = _entry(text, key)
    if name:
        return name.start_mark.line, _last_line(value) + 1
    following, _ = _entry(text, "expect")
    place = following.start_mark.line if following else _last_line(_top(text)) + 1
    return place, place


def _top(text: str) -> Any:
    return yaml.compose(text, Loader=yamlfile.LOADER)


def _entry(text: str, key: str) -> tuple[Any, Any]:
    return next(((name, value) for name, value in _top(text).value if name.value == key), (None, None))


def _last_line(node: Any) -> int:
    """A block's own end mark lies at whatever follows it, past any comments."""
    if isinstance(node, yaml.ScalarNode) or node.flow_style:
        return int(node.end_mark.line - (node.end_mark.column == 0))
    last = node.value[-1]
    return _last_line(last[1] if isinstance(last, tuple) else last)

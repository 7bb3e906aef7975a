"""Parses the plain subset of YAML that users write here, keeping the line of every value.

It uses PyYAML's parser in C, which keeps a catalogue of thousands quick.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from yaml import events

from harness.util.errors import InputError
from harness.util.yaml_types import UnquotedNumber

_MAX_DEPTH = 16
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE_REMEDY = "Put quotes around a value that starts with a symbol, such as \">=2.0\", or that holds ': '."
_KEYWORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")

# The keys and list positions that lead from the top of a document to a value.
KeyPath = tuple[str | int, ...]


class YamlDocument:
    """`value` is the document as dicts, lists and scalars. Text that cannot be parsed raises InputError."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        self._lines: dict[KeyPath, int] = {}
        self._events: Iterator[Any] = iter(yaml.parse(text, Loader=_LOADER))
        try:
            self.value = self._only_document()
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None

    def line_of(self, key_path: KeyPath) -> int:
        """That of the value, or else of the nearest one around it."""
        while key_path and key_path not in self._lines:
            key_path = key_path[:-1]
        return self._lines[key_path] if key_path else 1

    def _only_document(self) -> object:
        documents = []
        for event in self._events:
            if isinstance(event, events.DocumentStartEvent):
                documents.append(self._value(next(self._events), ()))
        filled = [document for document in documents if document is not None]
        if len(filled) != 1:
            raise self._error(1, "expected one YAML document of `key: value` lines. See docs/formats.md.")
        return filled[0]

    def _value(self, event: Any, key_path: KeyPath) -> object:
        line = _line(event)
        self._lines.setdefault(key_path, line)
        if len(key_path) > _MAX_DEPTH:
            raise self._error(line, f"nested more than {_MAX_DEPTH} deep. Check the brackets and the indentation.")
        if isinstance(event, events.AliasEvent) or event.tag:
            raise self._error(line, f"YAML aliases and tags are not supported. {_QUOTE_REMEDY}")
        if isinstance(event, events.ScalarEvent):
            return event.value if event.style else _unquoted_scalar(event.value)
        if isinstance(event, events.SequenceStartEvent):
            return self._list(key_path)
        return self._mapping(key_path)

    def _list(self, key_path: KeyPath) -> list[object]:
        items = []
        for index, event in enumerate(self._events_of_collection()):
            items.append(self._value(event, (*key_path, index)))
        return items

    def _mapping(self, key_path: KeyPath) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for event in self._events_of_collection():
            line = _line(event)
            if not isinstance(event, events.ScalarEvent):
                raise self._error(line, f"a key must be a plain word. {_QUOTE_REMEDY}")
            key = event.value
            inner_path = (*key_path, key)
            if key in mapping:
                raise self._error(line, f"'{key}' is also on line {self._lines[inner_path]}. Keep one.")
            self._lines[inner_path] = line
            mapping[key] = self._value(next(self._events), inner_path)
        return mapping

    def _events_of_collection(self) -> Iterator[Any]:
        for event in self._events:
            if isinstance(event, events.CollectionEndEvent):
                return
            yield event

    def _syntax_error(self, error: yaml.YAMLError) -> InputError:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        remedy = f"Indent with spaces, not tabs, and close every bracket. {_QUOTE_REMEDY}"
        return self._error(mark.line + 1 if mark else 1, f"not valid YAML ({problem}). {remedy}")

    def _error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self._path}:{line}: {problem}")


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _unquoted_scalar(text: str) -> object:
    if _NUMBER.fullmatch(text):
        return UnquotedNumber(text)
    return _KEYWORDS.get(text.lower(), text)

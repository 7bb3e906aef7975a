"""Reads the YAML that users write into a record, or says which line is wrong and how to mend it."""

import codecs
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

import yaml
from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError
from yaml import YAMLError, events

from harness.util.errors import InputError, near_miss

MAX_BYTES = 256_000
MAX_DEPTH = 16
# Only the parser is used, and the one in C keeps a catalogue of thousands quick.
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_QUOTE = "Put quotes around a value that starts with a symbol, such as \">=2.0\", or that holds ': '."
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}

Place = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


class Number(float):
    """An unquoted number that remembers how it was typed."""

    def __init__(self, text: str) -> None:
        self.text = text


def as_text(value: object) -> object:
    return value.text if isinstance(value, Number) else value


def as_lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def as_version(value: object) -> object:
    if isinstance(value, Number) and "." in value.text and value.text != str(value):
        raise ValueError(f'YAML reads an unquoted {value.text} as the number {value}. Write "{value.text}".')
    return as_text(value)


def _known_format(text: str) -> str:
    if text != "1":
        raise ValueError(f"this torch-repro reads format 1, not {text}. Upgrade it, or write 1.")
    return text


Text = Annotated[str, BeforeValidator(as_text)]
Format = Annotated[Text, AfterValidator(_known_format)]


@dataclass
class _Document:
    path: Path
    lines: dict[Place, int] = field(default_factory=dict)

    def error(self, line: int, problem: str) -> InputError:
        return InputError(f"{self.path}:{line}: {problem}")

    def line_of(self, place: Place) -> int:
        return next((self.lines[place[:end]] for end in range(len(place), 0, -1) if place[:end] in self.lines), 1)

    def parse(self, text: str) -> object:
        stream = iter(yaml.parse(text, Loader=LOADER))
        documents = [self._value(next(stream), stream, ()) for each in stream if _starts_document(each)]
        if len(filled := [each for each in documents if each is not None]) != 1:
            raise self.error(1, "expected one YAML document of `key: value` lines. See docs/formats.md.")
        return filled[0]

    def _value(self, event: Any, stream: Iterator[Any], place: Place) -> object:
        line = event.start_mark.line + 1
        self.lines.setdefault(place, line)
        if len(place) > MAX_DEPTH:
            raise self.error(line, f"nested more than {MAX_DEPTH} deep. Check the brackets and the indentation.")
        if isinstance(event, events.AliasEvent) or event.tag:
            raise self.error(line, f"YAML aliases and tags are not supported. {_QUOTE}")
        if isinstance(event, events.ScalarEvent):
            return event.value if event.style else _plain_scalar(event.value)
        if isinstance(event, events.SequenceStartEvent):
            return [self._value(each, stream, (*place, index)) for index, each in enumerate(_until_end(stream))]
        return self._mapping(stream, place)

    def _mapping(self, stream: Iterator[Any], place: Place) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key in _until_end(stream):
            line = key.start_mark.line + 1
            if not isinstance(key, events.ScalarEvent):
                raise self.error(line, f"a key must be a plain word. {_QUOTE}")
            if key.value in mapping:
                raise self.error(line, f"'{key.value}' is also on line {self.lines[*place, key.value]}. Keep one.")
            self.lines[*place, key.value] = line
            mapping[key.value] = self._value(next(stream), stream, (*place, key.value))
        return mapping


def load(path: Path, model: type[Model]) -> Model:
    document = _Document(path)
    try:
        return model.model_validate(document.parse(read_text(path)))
    except YAMLError as error:
        mark = getattr(error, "context_mark", None) or getattr(error, "problem_mark", None)
        problem = getattr(error, "problem", None) or getattr(error, "reason", "unreadable")
        remedy = f"Indent with spaces, not tabs, and close every bracket. {_QUOTE}"
        raise document.error(mark.line + 1 if mark else 1, f"not valid YAML ({problem}). {remedy}") from None
    except ValidationError as error:
        problems = [each for each in error.errors() if each["type"] != "too_short" or not each["input"]]
        found = sorted((document.line_of(each["loc"]), _explain(each, model)) for each in problems)
        raise InputError("\n".join(str(document.error(*each)) for each in found)) from None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(content) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 1000} kB. Check that it is the right file.")
    wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"{path}:{line}: not UTF-8 text. Save the file as UTF-8.") from None
    if control := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise InputError(f"{path}:{line}: holds the control character {control[0]!a}. Remove it.")
    if fence := re.search("(?m)^```", text):
        line = text.count("\n", 0, fence.start()) + 1
        raise InputError(f"{path}:{line}: a Markdown fence is not YAML. Remove the lines with three backticks.")
    # Text copied from a page brings no-break spaces with it.
    return text.replace("\xa0", " ")


def _starts_document(event: object) -> bool:
    return isinstance(event, events.DocumentStartEvent)


def _until_end(stream: Iterator[Any]) -> Iterator[Any]:
    while not isinstance(event := next(stream), events.CollectionEndEvent):
        yield event


def _plain_scalar(text: str) -> object:
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        return Number(text)
    return _WORDS.get(text.lower(), text)


def _explain(error: Mapping[str, Any], model: type[BaseModel]) -> str:
    place: Place = error["loc"]
    key = next((part for part in reversed(place) if isinstance(part, str)), "")
    if error["type"] == "extra_forbidden":
        return f"unknown key '{key}'. {near_miss(key, _keys_at(model, place[:-1]))}"
    if error["type"] == "missing":
        return f"'{key}' is missing. Add it; docs/formats.md has an example."
    if error["type"] in ("model_type", "dict_type"):
        problem = "expected `key: value` pairs here. See docs/formats.md."
    elif error["type"] == "value_error":
        problem = str(error["ctx"]["error"])
    else:
        problem = error["msg"].replace("Input should be", "expected").replace("tuple", "list") + "."
    return f"{key}: {problem}" if key else problem


def _keys_at(model: type[BaseModel], place: Place) -> list[str]:
    for part in place:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_models_in(model.model_fields[part].annotation), model)
    return list(model.model_fields)


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)

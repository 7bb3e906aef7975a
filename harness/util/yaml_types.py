"""Types for the fields of a record that users write in YAML, which take values as people type them."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator


class UnquotedNumber(float):
    """A number that remembers how it was typed, since 2.10 may be a version."""

    def __init__(self, text: str) -> None:
        self.text = text


def as_text(value: object) -> object:
    return value.text if isinstance(value, UnquotedNumber) else value


def as_lower(value: object) -> object:
    return value.lower() if isinstance(value, str) else value


def _as_list(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


def _as_version(value: object) -> object:
    """Refuses a version that other YAML readers would get wrong."""
    if isinstance(value, UnquotedNumber) and "." in value.text and value.text != str(value):
        raise ValueError(f'YAML reads an unquoted {value.text} as the number {value}. Write "{value.text}".')
    return as_text(value)


def _check_format(text: str) -> str:
    if text != "1":
        raise ValueError(f"this torch-repro reads format 1, not {text}. Upgrade it, or write 1.")
    return text


Text = Annotated[str, BeforeValidator(as_text)]
VersionText = Annotated[str, BeforeValidator(_as_version)]
Format = Annotated[Text, AfterValidator(_check_format)]
# On a tuple, it lets a single value stand for a list of one.
Listed = BeforeValidator(_as_list)

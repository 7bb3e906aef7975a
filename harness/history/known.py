"""known.json: all that `diagnose` needs of the catalogue and the results, small enough to read in an instant."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, PlainSerializer, ValidationError

from harness.util.record import Record

KNOWN = "known.json"


def in_other_words(affected: str) -> str:
    """What is said of the affected releases, for words that no run has given."""
    return f"not measured in these words. In others, the script fails on {affected}"


def _split(names: object) -> object:
    return names.split() if isinstance(names, str) else names


# Oldest first. They are stored with spaces between them, which keeps the file short.
Names = Annotated[tuple[str, ...], BeforeValidator(_split), PlainSerializer(" ".join, return_type=str)]


class KnownError(Record):
    """What a diagnosis says of one error of a repro. history/errors.py defines the lists of releases."""

    affected: str
    # Where the workaround was verified, or why there is none.
    verified: str = ""
    is_refusal: bool = False
    releases: Names = ()
    passing: Names = ()
    refusing: Names = ()
    failing_otherwise: Names = ()
    # It has gone from every build that had it.
    is_fixed: bool = False
    # Only where the release just before the fix gave it.
    fixed_in: str = ""
    # There are results for releases after its last, but none of this script.
    later_untried: bool = False
    # For each release, one that gives it and can be installed.
    environments: Names = ()

    def passes_on(self, releases: list[str]) -> bool:
        return bool(releases) and set(releases) <= set(self.passing)


class Wording(Record):
    """One way in which a rule's failure was seen."""

    # Its position among the repro's errors.
    error: int
    message: str = ""
    # The script's own line that failed.
    line: str = ""
    # Where it was raised.
    file: str = ""
    function: str = ""
    # The types of the exceptions that stood for it.
    wrappers: tuple[str, ...] = ()
    # Its origin is no `raise` of its own, but a call whose error any other caller could get too.
    passed_on: bool = False


class KnownRule(Record):
    """An error or a warning that a repro expects, with the ways in which it was seen."""

    kind: Literal["raises", "warns"]
    type: str
    message: str = ""
    # The line that raises it, by which a failure without a message is known.
    source: str = ""
    # A warning that is not the repro's failure itself.
    comes_first: bool = False
    # Calls or frames, of which a traceback must show one.
    known_by: tuple[str, ...] = ()
    wordings: tuple[Wording, ...] = ()


class KnownRepro(Record):
    """What a diagnosis says of one repro."""

    id: str
    # Within the catalogue.
    folder: str
    title: str
    nature: str
    cause: str = ""
    advice: str = ""
    has_workaround: bool = False
    rules: tuple[KnownRule, ...]
    also_raised_as: tuple[str, ...] = ()
    also_warned_as: tuple[str, ...] = ()
    known_by_class: tuple[str, ...] = ()
    look_alikes: tuple[str, ...] = ()
    errors: tuple[KnownError, ...] = ()
    # What is said of a rule that no measured outcome has met.
    unmeasured: KnownError

    @property
    def listed(self) -> tuple[str, ...]:
        """All the words by which it is known, beside its rules'."""
        return (*self.also_raised_as, *self.also_warned_as, *self.known_by_class)


class Knowledge(Record):
    """The whole of known.json."""

    # Counts the changes to these records. A file of another shape is worked out again.
    shape: Literal[5]
    # The fingerprint of the catalogue and the results.
    made_from: str
    releases: list[str]
    # The torchvision that goes with each release.
    torchvision: dict[str, str]
    repros: tuple[KnownRepro, ...]

    @classmethod
    def stored(cls, path: Path, made_from: str) -> "Knowledge | None":
        """None unless it is there, whole, current, and of today's shape."""
        try:
            knowledge = cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            return None
        return knowledge if knowledge.made_from == made_from else None

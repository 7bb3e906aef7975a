"""known.json: all that `diagnose` needs of the catalogue and the results, small enough to read in an instant."""

from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from harness.util.record import Record

KNOWN = "known.json"


class Wording(Record):
    """One way in which a rule's failure was seen."""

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
    affected: str = ""
    has_workaround: bool = False
    # Where the workaround was verified, or why there is none.
    verified: str = ""
    # The command that reproduces it.
    command: str
    # The releases on which it fails in any build, with spaces between them.
    failing_releases: str = ""
    # The releases on which it is ok in every build.
    passing_releases: str = ""
    rules: tuple[KnownRule, ...]

    @property
    def failing(self) -> list[str]:
        return self.failing_releases.split()

    @property
    def passing(self) -> list[str]:
        return self.passing_releases.split()

    def passes_on(self, releases: list[str]) -> bool:
        """Whether it is ok on all of them. That says nothing of a repro that was never seen to fail."""
        if not releases or not self.failing:
            return False
        return set(releases) <= set(self.passing)


class Knowledge(Record):
    """The whole of known.json."""

    # The fingerprint of the catalogue and the results.
    made_from: str
    releases: list[str]
    # The torchvision that goes with each release.
    torchvision: dict[str, str]
    repros: tuple[KnownRepro, ...]

    @classmethod
    def stored(cls, path: Path, made_from: str) -> "Knowledge | None":
        """None unless it is there, whole, and current."""
        try:
            knowledge = cls.model_validate_json(path.read_bytes())
        except (OSError, ValidationError):
            return None
        return knowledge if knowledge.made_from == made_from else None

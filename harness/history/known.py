"""known.json: all that `diagnose` needs of the catalogue and the results, small enough to read in an instant."""

from contextlib import suppress
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from harness.util.record import Record

KNOWN = "known.json"


class Wording(Record):
    """One way in which a rule's failure was seen. `file` and `function` are its origin.

    It is `passed_on` if that is no `raise` of its own, but a call whose error any other caller could get too.
    """

    message: str = ""
    line: str = ""
    file: str = ""
    function: str = ""
    wrappers: tuple[str, ...] = ()
    passed_on: bool = False


class KnownRule(Record):
    kind: Literal["raises", "warns"]
    type: str
    message: str = ""
    source: str = ""
    wordings: tuple[Wording, ...] = ()


class Known(Record):
    """`failing` holds the releases with such an error in any build, and `passing` those that are ok in all."""

    id: str
    folder: str
    title: str
    nature: str
    cause: str = ""
    advice: str = ""
    affected: str = ""
    has_workaround: bool = False
    verified: str = ""
    command: str
    failing_releases: str = ""
    passing_releases: str = ""
    rules: tuple[KnownRule, ...]

    @property
    def failing(self) -> list[str]:
        return self.failing_releases.split()

    @property
    def passing(self) -> list[str]:
        return self.passing_releases.split()

    def spares(self, releases: list[str]) -> bool:
        return bool(releases and self.failing) and set(releases) <= set(self.passing)


class Knowledge(Record):
    """`made_from` is the fingerprint of its inputs."""

    made_from: str
    releases: list[str]
    torchvision: dict[str, str]
    repros: tuple[Known, ...]

    @classmethod
    def stored(cls, path: Path, made_from: str) -> "Knowledge | None":
        """None unless it is there, whole, and current."""
        with suppress(OSError, ValidationError):
            found = cls.model_validate_json(path.read_bytes())
            return found if found.made_from == made_from else None
        return None

"""What happened when a script ran, with no regard to what was expected."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Literal

from harness.util.record import Record

Kind = Literal["ok", "raises", "wrong", "warns", "crash", "hang", "not-run"]
MEMORY_LIMIT = "MemoryLimit"


class Origin(Record):
    """Where an exception was raised. `file` is relative to site-packages."""

    file: str
    function: str
    source: str


class Wrapper(Record):
    type: str
    message: str = ""


class Warned(Record):
    category: str
    message: str


class Provenance(Record):
    date: str
    setup: str = ""
    fresh: bool = False


class Outcome(Record):
    """`type` and `message` are the root exception's, the signal's name, or the reason for not running.

    `elsewhere` is set on a disagreeing outcome that was merged in from another machine or day.
    """

    kind: Kind
    type: str = ""
    message: str = ""
    line: str = ""
    origin: Origin | None = None
    wrappers: tuple[Wrapper, ...] = ()
    warnings: tuple[Warned, ...] = ()
    traceback: str = ""
    output: str = ""
    seconds: float = 0
    times: int = 1
    elsewhere: Provenance | None = None

    @property
    def failed(self) -> bool:
        return self.kind not in ("ok", "not-run")

    def as_warning(self, warning: Warned) -> "Outcome":
        return Outcome(
            kind="warns", type=warning.category, message=warning.message, warnings=self.warnings, times=self.times
        )


class Observation(Record):
    """One script in one environment. `others` holds the further outcomes of repeated runs that disagreed."""

    script: str
    date: str
    setup: str = ""
    fresh: bool = False
    outcome: Outcome
    others: tuple[Outcome, ...] = ()

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self.outcome, *self.others)

    @property
    def runs(self) -> int:
        return sum(outcome.times for outcome in self.outcomes)


def worst(repeated: Sequence[Outcome]) -> Outcome:
    """A failure, if any of the runs failed."""
    return next((each for each in repeated if each.failed), repeated[0])


def today() -> str:
    """The date of an observation that is made now."""
    return datetime.now(UTC).date().isoformat()


def not_run(reason: str) -> Outcome:
    return Outcome(kind="not-run", message=reason)

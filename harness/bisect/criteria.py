"""What a bisection is looking for, and on which side of it an outcome falls."""

from collections.abc import Sequence
from dataclasses import dataclass

from harness.bisect.search import Side
from harness.core.expectation import Rule
from harness.core.outcome import Outcome, Warned, worst
from harness.core.signature import contains, describe, interference, is_rewording, lacks_api, signature


@dataclass(frozen=True)
class Hunt:
    """A failure known by example, by its text, or by a repro's expectations.

    `other_wording` turns the hunt into one for a rewording, in which that wording stands for the good side.
    `exact` leaves rewordings out.
    """

    example: Outcome | None = None
    text: str = ""
    expectations: tuple[Rule, ...] = ()
    other_wording: Outcome | None = None
    exact: bool = False

    def __bool__(self) -> bool:
        return bool(self.example or self.text or self.expectations)

    def __str__(self) -> str:
        if self.example:
            return describe(self.example)
        return f'"{self.text}"' if self.text else " or ".join(map(str, self.expectations))

    def side(self, outcome: Outcome) -> Side:
        if self.other_wording and signature(outcome) == signature(self.other_wording):
            return Side.GOOD
        if self.finds(outcome):
            return Side.BAD
        # A warning that is not the one hunted changes nothing.
        if outcome.kind in ("ok", "warns") and not self.other_wording:
            return Side.GOOD
        return Side.ABSENT if lacks_api(outcome) else Side.UNKNOWN

    def side_of(self, repeated: Sequence[Outcome]) -> Side:
        return self.side(self.telling(repeated))

    def telling(self, repeated: Sequence[Outcome]) -> Outcome:
        """Of repeated runs, one bad one is enough."""
        return next(filter(self.finds, repeated), None) or worst(repeated)

    def finds(self, outcome: Outcome) -> bool:
        if outcome.kind == "not-run":
            return False
        if self.text:
            return any(contains(text, self.text) for text in _texts(outcome))
        if self.example is None:
            return any(expectation.matches(outcome) for expectation in self.expectations)
        if interference(outcome) and not interference(self.example):
            return False
        reworded = not (self.exact or self.other_wording) and is_rewording(outcome, self.example)
        return reworded or signature(outcome) == signature(self.example)

    def view(self, outcome: Outcome) -> Outcome:
        """`warns`, if the script ended well and the text is in a warning, or in a line that was logged."""
        if not (self.text and outcome.kind == "ok"):
            return outcome
        logged = (Warned(category="output", message=line) for line in outcome.output.splitlines())
        named = (
            each for each in (*outcome.warnings, *logged) if contains(f"{each.category}: {each.message}", self.text)
        )
        return outcome.as_warning(warning) if (warning := next(named, None)) else outcome


def _texts(outcome: Outcome) -> list[str]:
    texts = [f"{warning.category}: {warning.message}" for warning in outcome.warnings]
    if outcome.failed:
        texts += [describe(outcome, 1000), f"{outcome.type}: {outcome.message}"]
        texts += [f"{wrapper.type}: {wrapper.message}" for wrapper in outcome.wrappers]
    # With an exception the output would match on the source lines that its traceback quotes.
    if outcome.kind in ("ok", "crash", "hang") or outcome.type == "SystemExit":
        texts.append(outcome.output)
    return texts

"""`--match TEXT`: a failure that the user names by its words."""

from harness.core.outcome import Outcome, Warned
from harness.core.signature import contains


def with_warning_containing(outcome: Outcome, text: str) -> Outcome:
    """A `warns` outcome in place of `ok`, if the text is in a warning, or in a line that the script logged."""
    if not text or outcome.kind != "ok":
        return outcome
    logged = [Warned(category="output", message=line) for line in outcome.output.splitlines()]
    for warning in (*outcome.warnings, *logged):
        if contains(f"{warning.category}: {warning.message}", text):
            return outcome.as_warning(warning)
    return outcome

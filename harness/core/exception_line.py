"""A traceback that is cut to size keeps the line that names its exception, however long the message after it is."""

import re
from functools import lru_cache

from harness.core.outcome import Outcome
from harness.util.text import CUT_MARK, one_line, shorten

_MAX_LINE = 300


def shortened_traceback(outcome: Outcome, limit: int) -> str:
    """The frames get at least half of the room, and the exception with its message the rest."""
    traceback = outcome.traceback
    if len(traceback) <= limit:
        return traceback
    lines = list(_exception_lines(outcome).finditer(traceback))
    if not lines:
        return shorten(traceback, limit)
    frames = traceback[: lines[-1].start()]
    exception = shorten(traceback[lines[-1].start() :], max(limit - len(frames), limit // 2))
    return shorten(frames, limit - len(exception)) + exception


def with_exception_line(outcome: Outcome) -> Outcome:
    """Puts that line back from the outcome's type and message, if a cut took it."""
    if outcome.kind not in ("raises", "wrong") or CUT_MARK not in outcome.traceback:
        return outcome
    if _exception_lines(outcome).search(outcome.traceback):
        return outcome
    before, _, after = outcome.traceback.partition(CUT_MARK)
    first_line = one_line(outcome.message.partition("\n")[0], _MAX_LINE)
    line = f"{outcome.type}: {first_line}" if first_line else outcome.type
    return outcome.replace(traceback=before + CUT_MARK + line + CUT_MARK + after)


def _exception_lines(outcome: Outcome) -> re.Pattern[str]:
    """Finds the lines that name the root exception, or a wrapper around it."""
    types = [outcome.type, *(wrapper.type for wrapper in outcome.wrappers)]
    return _lines_naming(tuple(types))


@lru_cache(maxsize=256)
def _lines_naming(types: tuple[str, ...]) -> re.Pattern[str]:
    names = "|".join(map(re.escape, types))
    return re.compile(rf"^(?:[\w<>]+\.)*(?:{names})(?::|$)", re.MULTILINE)

"""The one notion of "the same failure", shared by the table and by bisect."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from harness.core.outcome import MEMORY_LIMIT, Outcome
from harness.core.torch_facts import MISSING_API_WORDINGS
from harness.util.text import one_line, plain

_PATH = re.compile(r"(?<![\w/\\])(?:[A-Za-z]:|<\w+>|[.~]{1,2})?(?:[/\\][\w.+@-]+)+|[\w.-]+(?:/[\w.+-]+)+\.\w+")
_NUMBER = re.compile(r"0x[0-9a-fA-F]+|\b[0-9a-f]{12,}\b|(?<!\w)-?\d+(?:\.\d+)*(?:e[-+]?\d+)?|\d+")
_NUMBER_LIST = re.compile(r"#(?:\.?, ?#)+")


class Signature(NamedTuple):
    kind: str
    type: str = ""
    line: str = ""
    wording: str = ""


def signature(outcome: Outcome) -> Signature:
    if outcome.kind == "raises":
        return Signature("raises", outcome.type, outcome.line, _wording(outcome))
    if outcome.kind == "warns":
        return Signature("warns", outcome.type, wording=_wording(outcome))
    if outcome.type == MEMORY_LIMIT:
        return Signature("crash", MEMORY_LIMIT)
    # One bug gives SIGSEGV now and SIGABRT next time, and a wrong value can be uninitialised memory.
    return Signature(outcome.kind, line=outcome.line)


def is_rewording(first: Outcome, second: Outcome) -> bool:
    """The same type on the same line, in other words, between releases that have the API."""
    one, other = signature(first), signature(second)
    alike = (one.kind, one.type, one.line) == (other.kind, other.type, other.line)
    return alike and one.wording != other.wording and lacks_api(first) == lacks_api(second)


def lacks_api(outcome: Outcome) -> bool:
    pattern, origin = MISSING_API_WORDINGS.get(outcome.type), outcome.origin
    # Torch's own code asks for the script only in __getattr__, and while Dynamo traces it.
    in_torch = origin and origin.file.startswith("torch") and "getattr" not in origin.function + origin.source
    if outcome.type == "AttributeError" and in_torch and not outcome.wrappers:
        return False
    return outcome.kind == "raises" and pattern is not None and pattern.search(headline(outcome.message)) is not None


def interference(outcome: Outcome) -> str | None:
    """Why this outcome may say more about the machine than about torch."""
    if outcome.type == MEMORY_LIMIT:
        return "it was stopped at the memory limit; raise --memory"
    if outcome.type == "SIGKILL":
        return "it was killed, perhaps for lack of memory"
    if "No space left on device" in outcome.message:
        return "the disk is full"
    return None


def identity(outcome: Outcome) -> tuple[Signature, frozenset[tuple[str, str]]]:
    """The signature with the warnings, any of which some repro may name."""
    return signature(outcome), frozenset((each.category, generalise(each.message)) for each in outcome.warnings)


def tally(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """One outcome for each group of equal ones, counted in `times`, the most frequent first."""
    groups: dict[object, list[Outcome]] = {}
    for outcome in outcomes:
        groups.setdefault(identity(outcome), []).append(outcome)
    counted = [group[0].model_copy(update={"times": sum(each.times for each in group)}) for group in groups.values()]
    return sorted(counted, key=lambda outcome: -outcome.times)


@lru_cache(maxsize=4096)
def headline(message: str) -> str:
    """The first line, with those that a colon or a tab ties to it. What follows is usually a dump."""
    kept: list[str] = []
    for line in filter(str.strip, plain(message).splitlines()):
        if kept and not (kept[-1].rstrip().endswith(":") or line.startswith("\t")):
            break
        kept.append(line)
    return one_line(" ".join(kept), 500)


@lru_cache(maxsize=4096)
def generalise(message: str) -> str:
    return _NUMBER_LIST.sub("#", _NUMBER.sub("#", _PATH.sub("<path>", headline(message))))


def as_pattern(message: str) -> str:
    """A pattern for `contains` that finds this message, and the same one with other numbers or paths."""
    loose = re.sub(r"\.\.\.(?:[ ,.]*\.\.\.)+", "...", _NUMBER.sub("...", _PATH.sub("...", headline(message))))
    pattern = (loose if len(loose) <= 100 else loose[:100].rpartition(" ")[0] or loose[:100]).strip(". ")
    return pattern if contains(message, pattern) and pattern else one_line(message)[:100].strip()


@lru_cache(maxsize=256)
def contains(text: str, pattern: str) -> bool:
    """Plain text in which `...` stands for anything, and any white space for any other."""
    rest = one_line(text)
    for piece in filter(None, map(one_line, pattern.split("..."))):
        _, found, rest = rest.partition(piece)
        if not found:
            return False
    return True


def describe(outcome: Outcome, limit: int = 160) -> str:
    """One line for people."""
    message = headline(outcome.message)
    if outcome.kind in ("raises", "warns"):
        if not message and outcome.origin:
            message = f"at `{outcome.origin.source}` in {outcome.origin.file}"
        return one_line(f"{outcome.type}: {message}" if message else outcome.type, limit)
    place = f" at `{outcome.line}`" if outcome.line else ""
    phrases = {
        "ok": "ok",
        "wrong": f"wrong result: {message or outcome.line}",
        "crash": f"crash ({outcome.type}){place}",
        "hang": f"hang{place}",
        "not-run": f"not run: {message}",
    }
    return one_line(phrases[outcome.kind], limit)


def _wording(outcome: Outcome) -> str:
    if wording := generalise(outcome.message):
        return wording
    origin = outcome.origin
    return f"{origin.file} {origin.function} {origin.source}" if origin else ""

"""Gathers what a whole log holds: each failure once, errors before warnings, with its date."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from packaging.version import Version

from harness.core.signature import generalise
from harness.diagnose.dating import Dater
from harness.diagnose.findings import Candidate, Finder, Finding
from harness.diagnose.frame_index import FrameIndex
from harness.diagnose.passage import Passage
from harness.diagnose.patterns import Pattern
from harness.diagnose.stated import Stated
from harness.history.known import Knowledge, Known

_MOST_UNKNOWN = 5


@dataclass(frozen=True)
class Dated:
    """`basis` is `frames`, `stated`, or empty. Frames that fit no release leave `releases` empty."""

    releases: list[str]
    basis: str


@dataclass(frozen=True)
class Match:
    known: Known
    message: str
    line: str
    kind: str
    dated: Dated
    alternatives: list[str]


@dataclass(frozen=True)
class Diagnosis:
    matches: list[Match]
    unknown: list[tuple[str, Dated]]
    stated: list[str]
    mismatches: list[str]

    @property
    def answered(self) -> bool:
        """A known warning does not answer for an unknown error."""
        return any(each.kind == "raises" or not self.unknown for each in self.matches)


class Diagnoser:
    def __init__(self, knowledge: Knowledge, index: FrameIndex) -> None:
        self._knowledge = knowledge
        self._releases = sorted({*knowledge.releases, *index.releases}, key=Version)
        self._finder = Finder([Pattern(each, rule) for each in knowledge.repros for rule in each.rules], Dater(index))

    def diagnose(self, passages: Iterable[Passage]) -> Diagnosis:
        stated = Stated()
        known: dict[object, Finding] = {}
        unknown: dict[object, Finding] = {}
        for passage in passages:
            stated.read(passage)
            for finding in self._finder.findings(passage):
                if finding.candidates:
                    _count_once(known, frozenset(each.pattern.known.id for each in finding.candidates), finding)
                elif len(unknown) < _MOST_UNKNOWN:
                    _count_once(unknown, generalise(finding.line), finding)
        mismatches = stated.mismatches(self._knowledge.torchvision)
        for finding in (*known.values(), *unknown.values()):
            stated.heed(finding.fitting)
        matches: dict[str, Match] = {}
        for finding in known.values():
            for match in _matches(finding, self._dated(finding, stated)):
                matches.setdefault(match.known.id, match)
        found = [candidate.pattern for finding in known.values() for candidate in finding.candidates]
        general = {each.known.id for each in found if any(map(each.is_more_general_than, found))}
        return Diagnosis(
            sorted(matches.values(), key=lambda match: (match.kind == "warns", match.known.id in general)),
            [(each.line, self._dated(each, stated)) for each in unknown.values()],
            list(map(str, stated.torch)),
            mismatches,
        )

    def _dated(self, finding: Finding, stated: Stated) -> Dated:
        releases = stated.narrow(finding.fitting, self._releases)
        return Dated(releases, "frames" if finding.fitting is not None else "stated" if releases else "")


def _count_once(found: dict[object, Finding], key: object, new: Finding) -> None:
    """A repeat with frames replaces a bare mention. A shorter one narrows nothing, and another release's adds to it."""
    old = found.setdefault(key, new)
    if new.fitting is None:
        return
    if not old.fitting:
        found[key] = new
    elif new.fitting:
        found[key] = replace(old, fitting=old.fitting & new.fitting or old.fitting | new.fitting)


def _matches(finding: Finding, dated: Dated) -> list[Match]:
    def rank(candidate: Candidate) -> tuple[bool, float]:
        known = candidate.pattern.known
        # With no other sign, the everyday mistake is likelier than a bug that shares its message.
        return known.spares(dated.releases), -candidate.likeness - (known.nature != "bug") / 4

    ranked = sorted(finding.candidates, key=rank)
    ids = list(dict.fromkeys(each.pattern.known.id for each in ranked))
    return [
        Match(
            each.pattern.known,
            each.wording.message if each.wording else each.pattern.rule.message,
            finding.line,
            each.pattern.rule.kind,
            dated,
            [name for name in ids if name != each.pattern.known.id],
        )
        for each in ranked
    ]

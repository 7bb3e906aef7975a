"""Gathers what a whole log holds: each failure once, errors before warnings, with its date."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal

from packaging.version import Version

from harness.core.signature import generalise
from harness.diagnose.dating import TracebackDater
from harness.diagnose.findings import FailureFinder, Finding, PossibleCause
from harness.diagnose.frame_index import FrameIndex
from harness.diagnose.passage import Passage
from harness.diagnose.patterns import RulePattern
from harness.diagnose.stated import StatedVersions
from harness.diagnose.upgrading import UpgradeAdvice, upgrade_advice
from harness.history.known import Knowledge, KnownRepro

_MOST_UNKNOWN = 5
# With no other sign, the everyday mistake is likelier than a bug that shares its message.
_LIKENESS_FOR_A_MISTAKE = 0.25


@dataclass(frozen=True)
class Dating:
    """The torch releases that a failure in a log can have come from."""

    # Frames that fit no release leave this empty.
    releases: list[str]
    # None if the log gives no sign.
    basis: Literal["frames", "stated"] | None


@dataclass(frozen=True)
class KnownFailure:
    """A repro whose failure the log shows."""

    repro: KnownRepro
    kind: Literal["raises", "warns"]
    # The message as it was measured.
    message: str
    # The message as the log has it.
    line: str
    dating: Dating
    # The ids of other repros with the same message.
    alternatives: list[str]

    @property
    def upgrade(self) -> UpgradeAdvice:
        return upgrade_advice(self.repro, self.dating.releases)


@dataclass(frozen=True)
class UnknownFailure:
    """An error in the log that no repro has."""

    line: str
    dating: Dating


@dataclass(frozen=True)
class Diagnosis:
    """All that was found in one log."""

    # Errors first, and the likeliest of those first.
    matches: list[KnownFailure]
    unknown: list[UnknownFailure]
    # The versions of torch that the log states.
    stated: list[str]
    # Notes on a torch and a torchvision that do not belong together.
    mismatches: list[str]

    @property
    def known_errors(self) -> list[KnownFailure]:
        return [match for match in self.matches if match.kind == "raises"]

    @property
    def known_warnings(self) -> list[KnownFailure]:
        return [match for match in self.matches if match.kind == "warns"]

    @property
    def is_answered(self) -> bool:
        """A known warning does not answer for an unknown error."""
        if self.unknown:
            return bool(self.known_errors)
        return bool(self.matches)


class Diagnoser:
    """Diagnoses logs against one catalogue and one index of frames."""

    def __init__(self, knowledge: Knowledge, index: FrameIndex) -> None:
        self._torchvision_by_release = knowledge.torchvision
        self._releases = sorted({*knowledge.releases, *index.releases}, key=Version)
        patterns = []
        for repro in knowledge.repros:
            patterns += [RulePattern(repro, rule) for rule in repro.rules]
        self._finder = FailureFinder(patterns, TracebackDater(index))

    def diagnose(self, passages: Iterable[Passage]) -> Diagnosis:
        stated = StatedVersions()
        findings = _DistinctFindings()
        for passage in passages:
            stated.read(passage)
            for finding in self._finder.findings(passage):
                findings.add(finding)
        return self._conclude(findings.known, findings.unknown, stated)

    def _conclude(self, known: list[Finding], unknown: list[Finding], stated: StatedVersions) -> Diagnosis:
        mismatches = stated.mismatches(self._torchvision_by_release)
        for finding in known + unknown:
            if finding.fitting:
                stated.drop_contradicted_remarks(finding.fitting)
        return Diagnosis(
            matches=self._matches(known, stated),
            unknown=[UnknownFailure(finding.line, self._dating(finding, stated)) for finding in unknown],
            stated=[str(statement) for statement in stated.torch],
            mismatches=mismatches,
        )

    def _matches(self, findings: list[Finding], stated: StatedVersions) -> list[KnownFailure]:
        """Each repro once. Warnings come last, and a general message after a specific one."""
        by_repro: dict[str, KnownFailure] = {}
        for finding in findings:
            for match in _likeliest_first(finding, self._dating(finding, stated)):
                by_repro.setdefault(match.repro.id, match)
        general = _more_general_repros(findings)
        return sorted(by_repro.values(), key=lambda match: (match.kind == "warns", match.repro.id in general))

    def _dating(self, finding: Finding, stated: StatedVersions) -> Dating:
        if finding.fitting is not None:
            fitting = [release for release in self._releases if release in finding.fitting]
            return Dating(stated.narrow(fitting), "frames")
        releases = stated.agreed(self._releases)
        return Dating(releases, "stated" if releases else None)


class _DistinctFindings:
    """Counts a failure once, however often the log repeats it."""

    def __init__(self) -> None:
        self._known: dict[Hashable, Finding] = {}
        self._unknown: dict[Hashable, Finding] = {}

    @property
    def known(self) -> list[Finding]:
        return list(self._known.values())

    @property
    def unknown(self) -> list[Finding]:
        return list(self._unknown.values())

    def add(self, finding: Finding) -> None:
        if finding.causes:
            repros = frozenset(cause.pattern.repro.id for cause in finding.causes)
            self._known[repros] = _join_repeat(self._known.get(repros), finding)
        elif len(self._unknown) < _MOST_UNKNOWN:
            line = generalise(finding.line)
            self._unknown[line] = _join_repeat(self._unknown.get(line), finding)


def _join_repeat(earlier: Finding | None, repeat: Finding) -> Finding:
    """A repeat with frames replaces a bare mention. A shorter one narrows nothing, and another release's adds to it."""
    if earlier is None:
        return repeat
    if repeat.fitting is None:
        return earlier
    if not earlier.fitting:
        return repeat
    in_common = earlier.fitting & repeat.fitting
    in_either = earlier.fitting | repeat.fitting
    return replace(earlier, fitting=in_common or in_either)


def _likeliest_first(finding: Finding, dating: Dating) -> Iterator[KnownFailure]:
    causes = sorted(finding.causes, key=lambda cause: _rank(cause, dating))
    repro_ids = dict.fromkeys(cause.pattern.repro.id for cause in causes)
    for cause in causes:
        repro = cause.pattern.repro
        yield KnownFailure(
            repro=repro,
            kind=cause.pattern.rule.kind,
            message=cause.message,
            line=finding.line,
            dating=dating,
            alternatives=[repro_id for repro_id in repro_ids if repro_id != repro.id],
        )


def _rank(cause: PossibleCause, dating: Dating) -> tuple[bool, float]:
    """The lowest is the likeliest."""
    repro = cause.pattern.repro
    likeness = cause.likeness
    if repro.nature != "bug":
        likeness += _LIKENESS_FOR_A_MISTAKE
    return repro.passes_on(dating.releases), -likeness


def _more_general_repros(findings: list[Finding]) -> set[str]:
    """The ids of those whose message is part of a more specific one that the log has too."""
    patterns = []
    for finding in findings:
        patterns += [cause.pattern for cause in finding.causes]
    general = set()
    for pattern in patterns:
        if any(pattern.is_more_general_than(other) for other in patterns):
            general.add(pattern.repro.id)
    return general

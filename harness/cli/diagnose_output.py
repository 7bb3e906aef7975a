"""A diagnosis in words, and as JSON."""

from collections.abc import Iterator
from typing import NamedTuple

from packaging.version import Version

from harness.cli.console import print_sections
from harness.core.versions import ranges
from harness.diagnose import upgrading
from harness.diagnose.command import DiagnoseResult
from harness.diagnose.diagnosis import Dating, KnownFailure
from harness.util.text import one_line


class _DiagnosisSection(NamedTuple):
    heading: str
    # A label and its text.
    lines: list[tuple[str, str]]


_NO_ERROR = _DiagnosisSection(
    "No error was found in that text", [("Next", "Paste the whole traceback, with its last line.")]
)
_NEXT_STEPS = _DiagnosisSection(
    "How to go on",
    [
        ("First", "Cut it down to a script that fails in the same way."),
        ("Since when", "torch-repro bisect script.py"),
        ("To add it", "torch-repro new script.py"),
    ],
)


def diagnosis_json(result: DiagnoseResult) -> dict[str, object]:
    diagnosis = result.diagnosis
    return {
        "matches": [_match_json(match, result) for match in diagnosis.matches],
        "unknown": [{"line": failure.line, "torch": failure.dating.releases} for failure in diagnosis.unknown],
        "stated": diagnosis.stated,
        "notes": diagnosis.mismatches,
    }


def _match_json(match: KnownFailure, result: DiagnoseResult) -> dict[str, object]:
    repro = match.repro
    workaround = result.workaround_path(repro)
    return {
        "repro": repro.id,
        "message": match.message,
        "torch": match.dating.releases,
        "dated_by": match.dating.basis,
        "line": match.line,
        "kind": match.kind,
        "alternatives": match.alternatives,
        "upgrade": _upgrade_text(match.upgrade, result),
        "workaround": str(workaround) if workaround else None,
        "title": repro.title,
        "nature": repro.nature,
        "cause": repro.cause,
        "advice": repro.advice,
        "affected": repro.affected,
        "verified": repro.verified,
        "command": repro.command,
    }


def print_diagnosis(result: DiagnoseResult) -> None:
    print_sections(_sections(result))


def _sections(result: DiagnoseResult) -> Iterator[_DiagnosisSection]:
    diagnosis = result.diagnosis
    for match in diagnosis.known_errors:
        yield _match_section(match, result)
    for failure in diagnosis.unknown:
        lines = [("In the log", failure.line), ("Your torch", _dating_text(failure.dating, result))]
        yield _DiagnosisSection("Not a known failure", _without_empty(lines))
    for match in diagnosis.known_warnings:
        yield _match_section(match, result)
    for note in diagnosis.mismatches:
        yield _DiagnosisSection("Mismatched packages", [("In the log", note)])
    if not diagnosis.is_answered:
        yield _NEXT_STEPS if diagnosis.unknown else _NO_ERROR


def _match_section(match: KnownFailure, result: DiagnoseResult) -> _DiagnosisSection:
    repro = match.repro
    alternatives = ", ".join(match.alternatives)
    workaround = result.workaround_path(repro)
    lines = [
        ("In the log", match.line),
        ("Or perhaps", f"{alternatives}, with the same message" if alternatives else ""),
        ("Your torch", _dating_text(match.dating, result)),
        ("Cause", repro.cause),
        ("Affected", repro.affected),
        ("Upgrading", _upgrade_text(match.upgrade, result)),
        ("What to do", repro.advice),
        ("Workaround", f"{workaround} ({repro.verified})" if workaround else repro.verified),
        ("Reproduce", repro.command),
    ]
    heading = one_line(f"{repro.id}: {repro.title} ({repro.nature})")
    return _DiagnosisSection(heading, _without_empty(lines))


def _without_empty(lines: list[tuple[str, str]]) -> list[tuple[str, str]]:
    return [(label, text) for label, text in lines if text]


def _dating_text(dating: Dating, result: DiagnoseResult) -> str:
    if dating.basis is None:
        return ""
    if not dating.releases:
        return "The frames fit no release: a nightly, a source build, or one that is not indexed."
    basis = "by the traceback's frames" if dating.basis == "frames" else "as the log states"
    return f"{_ranges(dating.releases, result)}, {basis}"


def _upgrade_text(advice: upgrading.UpgradeAdvice, result: DiagnoseResult) -> str:
    match advice:
        case upgrading.FailureNotMeasured():
            return "Not measured."
        case upgrading.PassesOnYourRelease(yours):
            releases = _ranges(yours, result)
            return f"This script passes on {releases}, so yours may be another cause with the same message."
        case upgrading.UpgradeHelps(fixed_in):
            return f"Helps: it works on {_ranges(fixed_in, result)}."
        case upgrading.CauseInYourCode(last_failing):
            return f"The cause is in your code or data; seen up to {last_failing}."
        case upgrading.CauseInYourSetup(last_failing):
            return f"The cause is in your setup; seen up to {last_failing}."
        case upgrading.UpgradeDoesNotHelp(last_failing, passing):
            earlier = f" It works on {_ranges(passing, result)}." if passing else ""
            return f"Does not help: it is still there in {last_failing}.{earlier}"


def _ranges(releases: list[str], result: DiagnoseResult) -> str:
    versions = [Version(release) for release in releases]
    all_versions = [Version(release) for release in {*result.releases, *releases}]
    return ranges(versions, sorted(all_versions))

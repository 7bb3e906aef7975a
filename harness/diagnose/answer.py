"""A diagnosis in words, and as JSON."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from packaging.version import Version

from harness.core.versions import ranges
from harness.diagnose.diagnosis import Dated, Diagnosis, Match
from harness.history.known import Known
from harness.util.text import one_line

Section = tuple[str, list[tuple[str, str]]]


class Answer:
    def __init__(self, diagnosis: Diagnosis, releases: list[str], repros: Path) -> None:
        self._diagnosis, self._releases, self._repros = diagnosis, releases, repros

    def as_json(self) -> dict[str, Any]:
        unknown = [{"line": line, "torch": dated.releases} for line, dated in self._diagnosis.unknown]
        found = {"matches": list(map(self._match_json, self._diagnosis.matches)), "unknown": unknown}
        return found | {"stated": self._diagnosis.stated, "notes": self._diagnosis.mismatches}

    def sections(self) -> Iterator[Section]:
        """Each is a heading, with labelled lines."""
        diagnosis = self._diagnosis
        matches = [self._section(match) for match in diagnosis.matches]
        errors = sum(match.kind == "raises" for match in diagnosis.matches)
        yield from matches[:errors]
        for line, dated in diagnosis.unknown:
            yield "Not a known failure", [("In the log", line), *self._date(dated)]
        yield from matches[errors:]
        yield from (("Mismatched packages", [("In the log", each)]) for each in diagnosis.mismatches)
        if not matches and not diagnosis.unknown:
            yield "No error was found in that text", [("Next", "Paste the whole traceback, with its last line.")]
        elif not diagnosis.answered:
            steps = [
                ("First", "Cut it down to a script that fails in the same way."),
                ("Since when", "torch-repro bisect script.py"),
                ("To add it", "torch-repro new script.py"),
            ]
            yield "How to go on", steps

    def _match_json(self, match: Match) -> dict[str, Any]:
        known = match.known
        return {
            "repro": known.id,
            "message": match.message,
            "torch": match.dated.releases,
            "dated_by": match.dated.basis or None,
            "line": match.line,
            "kind": match.kind,
            "alternatives": match.alternatives,
            "upgrade": self._upgrade(known, match.dated.releases),
            "workaround": str(self._workaround(known)) if known.has_workaround else None,
            **{
                key: getattr(known, key)
                for key in ("title", "nature", "cause", "advice", "affected", "verified", "command")
            },
        }

    def _section(self, match: Match) -> Section:
        known = match.known
        shared = [("Or perhaps", f"{', '.join(match.alternatives)}, with the same message")] * bool(match.alternatives)
        verified = f"{self._workaround(known)} ({known.verified})" if known.has_workaround else known.verified
        lines = [
            ("In the log", match.line),
            *shared,
            *self._date(match.dated),
            ("Cause", known.cause),
            ("Affected", known.affected),
            ("Upgrading", self._upgrade(known, match.dated.releases)),
            ("What to do", known.advice),
            ("Workaround", verified),
            ("Reproduce", known.command),
        ]
        return one_line(f"{known.id}: {known.title} ({known.nature})"), [(key, text) for key, text in lines if text]

    def _date(self, dated: Dated) -> list[tuple[str, str]]:
        if not dated.releases:
            nothing = "The frames fit no release: a nightly, a source build, or one that is not indexed."
            return [("Your torch", nothing)] if dated.basis else []
        how = "by the traceback's frames" if dated.basis == "frames" else "as the log states"
        return [("Your torch", f"{self._ranges(dated.releases)}, {how}")]

    def _upgrade(self, known: Known, yours: list[str]) -> str:
        if not known.failing:
            return "Not measured."
        if known.spares(yours):
            return f"This script passes on {self._ranges(yours)}, so yours may be another cause with the same message."
        last = max(map(Version, known.failing))
        if fixed := [release for release in known.passing if Version(release) > last]:
            return f"Helps: it works on {self._ranges(fixed)}."
        if known.nature in ("misuse", "environment"):
            return f"The cause is in your {'code or data' if known.nature == 'misuse' else 'setup'}; seen up to {last}."
        earlier = f" It works on {self._ranges(known.passing)}." if known.passing else ""
        return f"Does not help: it is still there in {last}.{earlier}"

    def _ranges(self, releases: list[str]) -> str:
        return ranges(map(Version, releases), sorted(map(Version, {*self._releases, *releases})))

    def _workaround(self, known: Known) -> Path:
        return self._repros / known.folder / "workaround.py"

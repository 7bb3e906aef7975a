"""Turns the result of a search into an explanation: proven, in native code, or not found."""

import re
from collections.abc import Sequence

from harness.catalog.repro import Repro
from harness.core.signature import describe
from harness.explain.diffs import diff_lines
from harness.explain.experiments import is_same_outcome
from harness.explain.installed_code import InstalledCode, UnitId, is_torch_file
from harness.explain.plans import WatchOperators
from harness.explain.proof import Proof
from harness.explain.search import NoProof
from harness.explain.tracing import TracedBuild
from harness.results.explanations import ChangedUnit, Explanation
from harness.util.text import count

_MOST_SUSPECTS = 5
_MOST_OPERATORS = 12
_MOST_DIFF_LINES = 40
# What a build adds to the version of the release's tag, as in 0.15.0a0+5850f37.
_BUILD_SUFFIX = re.compile(r"(a0)?(\+.*|\.post\d+)?$")


class BuildComparison:
    """Two builds and the changes between them, from which each kind of explanation is made."""

    def __init__(self, good: TracedBuild, bad: TracedBuild, changes: Sequence[UnitId]) -> None:
        self._good = good
        self._bad = bad
        self._changes = changes
        self._older, self._newer = sorted([good, bad], key=lambda build: build.version)

    def with_proof(self, proof: Proof) -> Explanation:
        shown_helpers = proof.helpers_that_ran
        support = [str(helper) for helper in proof.helpers if helper not in shown_helpers]
        proven = self._changed_units([*proof.chosen, *shown_helpers])
        return self._explanation(_evidence_of(proof)).replace(proven=proven, support=tuple(support))

    def without_proof(self, reason: NoProof, budget: float) -> Explanation:
        other_cause = self._cause_outside_torch()
        if reason is not NoProof.RULED_OUT:
            evidence = other_cause or self._what_was_tried(reason, budget)
            suspects = self._changed_units(self._changes[:_MOST_SUSPECTS])
            return self._unproven(evidence).replace(suspects=suspects)
        if other_cause:
            return self._unproven(other_cause)
        return self._native()

    def _native(self) -> Explanation:
        if self._changes:
            units = count(len(self._changes), "unit")
            evidence = f"Moving all the changed Python code that it runs ({units}) changes nothing."
        else:
            evidence = "The Python code that it runs is the same in both builds."
        failing = self._bad if self._bad.outcome.failed else self._good
        explanation = self._unproven(evidence)
        return explanation.replace(native=True, operators=_last_operators(failing), last_frame=_last_frame(failing))

    def _what_was_tried(self, reason: NoProof, budget: float) -> str:
        extent = f"within {budget:g} s" if reason is NoProof.OUT_OF_TIME else "in either direction"
        return f"No transplant of its {count(len(self._changes), 'change')} flipped the outcome {extent}."

    def _cause_outside_torch(self) -> str | None:
        """Why an unchanged path through torch's Python code would not show the cause to be native."""
        if self._pythons_differ and self._expectation_depends_on_python:
            return "The failure depends on Python."
        for build in (self._good, self._bad):
            raised_at = build.outcome.origin
            if raised_at and _is_in_another_package(raised_at.file):
                return f"It fails in {raised_at.file}, which is not part of torch."
        return None

    @property
    def _pythons_differ(self) -> bool:
        return self._good.runner.column.python != self._bad.runner.column.python

    @property
    def _expectation_depends_on_python(self) -> bool:
        subject = self._good.runner.subject
        return isinstance(subject, Repro) and any(rule.when.python for rule in subject.metadata.expect)

    def _unproven(self, evidence: str) -> Explanation:
        if self._pythons_differ:
            pythons = f"{self._good.runner.column.python} and {self._bad.runner.column.python}"
            evidence += f" Python differs too ({pythons}); bisect cross-checks that."
        return self._explanation(evidence)

    def _explanation(self, evidence: str) -> Explanation:
        subject = self._good.runner.subject
        return Explanation(
            before=str(self._older.version),
            after=str(self._newer.version),
            build=self._newer.runner.column.build,
            script=subject.revision(subject.program),
            torchvision=(_torchvision_release(self._older), _torchvision_release(self._newer)),
            evidence=evidence,
            ran=len({*self._good.ran, *self._bad.ran}),
            changed=len(self._changes),
        )

    def _changed_units(self, unit_ids: Sequence[UnitId]) -> tuple[ChangedUnit, ...]:
        return tuple(_changed_unit(unit_id, self._older.code, self._newer.code) for unit_id in unit_ids)


def _evidence_of(proof: Proof) -> str:
    origin = proof.transplant.origin
    evidence = (
        f"With this moved {proof.transplant}, a fresh process gives what {origin.version} does: "
        f"{describe(origin.outcome)}"
    )
    if proof.minimal:
        return evidence
    return f"{evidence}. Time ran out, so a part of it may be enough."


def _changed_unit(unit_id: UnitId, old: InstalledCode, new: InstalledCode) -> ChangedUnit:
    diff = diff_lines(unit_id, old, new)
    hidden = len(diff) - _MOST_DIFF_LINES
    if hidden > 0:
        diff = [*diff[:_MOST_DIFF_LINES], f"... and {hidden} more lines"]
    lines = (_first_line(unit_id, old), _first_line(unit_id, new))
    return ChangedUnit(file=unit_id.file, name=unit_id.key, diff="\n".join(diff), lines=lines)


def _first_line(unit_id: UnitId, code: InstalledCode) -> int:
    """0 if this build lacks it."""
    if not code.has(unit_id):
        return 0
    unit = code.unit(unit_id)
    return unit.statements[-1].lineno if unit else 1


def _is_in_another_package(file: str) -> bool:
    """The script itself has no folder in its name."""
    return "/" in file and not is_torch_file(file)


def _torchvision_release(build: TracedBuild) -> str:
    version = build.runner.environment.manifest.distributions.get("torchvision", "")
    return _BUILD_SUFFIX.sub("", version, count=1)


def _last_operators(build: TracedBuild) -> tuple[str, ...]:
    """The last few, if watching them did not change the outcome."""
    never_exits = build.outcome.kind in ("crash", "hang")
    run = build.runner.run(WatchOperators("mode" if never_exits else "profiler"))
    if not is_same_outcome(run.outcome, build.outcome):
        return ()
    latest_first = list(dict.fromkeys(reversed(run.notes)))
    return tuple(reversed(latest_first[:_MOST_OPERATORS]))


def _last_frame(build: TracedBuild) -> str:
    stack = build.on_stack
    return str(stack[-1]) if stack else build.outcome.line

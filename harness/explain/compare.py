"""From two builds of torch to an explanation."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from harness.catalog.script import Script
from harness.core.signature import describe, signature
from harness.explain.changes import changed, diff
from harness.explain.experiments import Experiments, ScriptInBuild, is_same
from harness.explain.search import Proof, Search
from harness.explain.trees import PACKAGES, Place
from harness.measure.context import MeasureContext
from harness.results.explanations import Edit, Explanation
from harness.util.errors import HarnessError, InputError
from harness.util.process import Workers
from harness.util.text import count

_MOST_SUSPECTS, _MOST_OPERATORS = 5, 12


class NothingToExplainError(HarnessError):
    exit_code = 1


def explain(context: MeasureContext, good: ScriptInBuild, bad: ScriptInBuild, budget: float) -> Explanation:
    script = good.repro.program
    if not isinstance(script, Script):
        raise InputError("explain needs a script, not a command. Save the failing code as a .py file.")
    with context.progress.task(good.repro.id) as detail:
        detail("tracing both builds")
        _in_both(good, bad, lambda each: each.outcome)
        _check_they_differ(good, bad)
        _in_both(good, bad, lambda each: each.sources)
        changes = changed(script, good.sources, bad.sources)
        detail(f"trying {count(len(changes), 'change')} in the code that it runs")
        search = Search(
            [Experiments(bad, good, context.settings.jobs), Experiments(good, bad, context.settings.jobs)],
            changes,
            budget,
        )
        proof = search.proof()
        pair = _Pair(good, bad)
        found = pair.proven(proof) if proof else pair.unproven(search, changes, budget)
    return found.model_copy(update={"ran": len({*good.sources.ran, *bad.sources.ran}), "changed": len(changes)})


def _in_both(good: ScriptInBuild, bad: ScriptInBuild, work: Callable[[ScriptInBuild], object]) -> None:
    with Workers(2) as workers:
        for future in [workers.submit(work, each) for each in (good, bad)]:
            future.result()


def _check_they_differ(good: ScriptInBuild, bad: ScriptInBuild) -> None:
    for each in (good, bad):
        if each.outcome.kind == "not-run":
            raise NothingToExplainError(f"On {each.measurer.target}: {describe(each.outcome)}. Choose another release.")
    if signature(good.outcome) == signature(bad.outcome):
        raise NothingToExplainError(
            f"Both builds give the same ({describe(good.outcome)}), so there is no change to explain. Find one with "
            "bisect, or name a warning with --match."
        )


@dataclass(frozen=True)
class _Pair:
    good: ScriptInBuild
    bad: ScriptInBuild

    def proven(self, proof: Proof) -> Explanation:
        experiments, helpers, shown = proof.experiments, proof.helpers, proof.helpers_that_ran
        host, source = (each.measurer.manifest.column.version for each in (experiments.host, experiments.donor))
        evidence = (
            f"With this moved from {source} into {host}, a fresh process gives what {source} does: "
            f"{describe(experiments.donor.outcome)}"
        )
        return self._explanation(
            evidence if proof.minimal else f"{evidence}. Time ran out, so a part of it may be enough.",
            proven=tuple(map(self._edit, [*proof.chosen, *shown])),
            support=tuple(f"{each.file}: {each.name}" for each in helpers if each not in shown),
        )

    def unproven(self, search: Search, changes: list[Place], budget: float) -> Explanation:
        if search.ruled_out and not self._points_elsewhere:
            moved = f"Moving all the changed Python code that it runs ({count(len(changes), 'unit')}) changes nothing."
            evidence = moved if changes else "The Python code that it runs is the same in both builds."
            failing = self.bad if self.bad.outcome.failed else self.good
            hints = {"operators": _operators(failing), "last_frame": _last_frame(failing)}
            return self._explanation(evidence + self._other_python, native=True, **hints)
        tried = f"within {budget:g} s" if search.timed_out else "in either direction"
        evidence = (
            self._points_elsewhere
            or f"No transplant of its {count(len(changes), 'change')} flipped the outcome {tried}."
        )
        suspects = () if search.ruled_out else tuple(map(self._edit, changes[:_MOST_SUSPECTS]))
        return self._explanation(evidence + self._other_python, suspects=suspects)

    @property
    def _points_elsewhere(self) -> str:
        """Why an unchanged path through torch's Python code would not show the cause to be native."""
        for each in (self.good, self.bad):
            origin, metadata = each.outcome.origin, getattr(each.repro, "metadata", None)
            if metadata and any(rule.when.python for rule in metadata.expect) and self._other_python:
                return "The failure depends on Python."
            if origin and "/" in origin.file and origin.file.partition("/")[0] not in PACKAGES:
                return f"It fails in {origin.file}, which is not part of torch."
        return ""

    @property
    def _other_python(self) -> str:
        pythons = [each.measurer.manifest.column.python for each in (self.good, self.bad)]
        return " Python differs too ({} and {}); bisect cross-checks that.".format(*pythons) * (len(set(pythons)) > 1)

    @property
    def _in_order(self) -> list[ScriptInBuild]:
        return sorted((self.good, self.bad), key=lambda each: each.measurer.manifest.column.version)

    def _explanation(self, evidence: str, **found: Any) -> Explanation:
        old, new = (each.measurer.manifest for each in self._in_order)
        vision = [each.distributions.get("torchvision", "") for each in (old, new)]
        return Explanation(
            before=str(old.column.version),
            after=str(new.column.version),
            build=new.column.build,
            script=self.good.repro.revision(self.good.repro.program),
            torchvision=tuple(re.sub(r"(a0)?(\+.*|\.post\d+)?$", "", each, count=1) for each in vision),
            evidence=evidence,
            **found,
        )

    def _edit(self, place: Place) -> Edit:
        trees = [each.sources.tree for each in self._in_order]
        lines = tuple(unit.nodes[-1].lineno if (unit := tree.unit(place)) else int(tree.has(place)) for tree in trees)
        return Edit(file=place.file, name=place.name, diff=diff(place, trees[0], trees[1]), lines=lines)


def _operators(subject: ScriptInBuild) -> tuple[str, ...]:
    """The last few, if watching them did not change the outcome."""
    outcome, names = subject.run({"operators": "mode" if subject.outcome.kind in ("crash", "hang") else "profiler"})
    latest = list(dict.fromkeys(reversed(names)))[:_MOST_OPERATORS]
    return tuple(reversed(latest)) if is_same(outcome, subject.outcome) else ()


def _last_frame(subject: ScriptInBuild) -> str:
    stack = subject.sources.on_stack
    return f"{stack[-1].file}: {stack[-1].name}" if stack else subject.outcome.line

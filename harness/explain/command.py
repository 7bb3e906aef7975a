"""The `explain` command for one subject and two builds. workflows/explain.py adds `--publish`."""

import logging
from dataclasses import dataclass
from typing import Any

from harness.catalog.subject import Subject
from harness.core.bounds import Bounds
from harness.core.builds import EnvId
from harness.environments.candidates import choose_candidates
from harness.environments.provider import Provider
from harness.explain.build_runner import BuildRunner
from harness.explain.explaining import explain_builds
from harness.measure.context import MeasureContext
from harness.measure.environment_runner import EnvironmentRunner
from harness.results.explanations import Explanation

log = logging.getLogger(__name__)

DEFAULT_BUDGET = 120.0


@dataclass(frozen=True)
class ExplainedSubject:
    """An explanation, with what it is about."""

    subject: Subject
    explanation: Explanation

    def document(self) -> dict[str, Any]:
        return {"repro": self.subject.id} | self.explanation.document()

    @property
    def exit_code(self) -> int:
        return 1 if self.explanation.verdict == "not found" else 0


def explain_pair(
    context: MeasureContext, subject: Subject, good: EnvId, bad: EnvId, match: str = "", budget: float = DEFAULT_BUDGET
) -> Explanation:
    with EnvironmentRunner(context, good) as good_environment, EnvironmentRunner(context, bad) as bad_environment:
        good_runner = BuildRunner(good_environment, subject, context.settings, match)
        bad_runner = BuildRunner(bad_environment, subject, context.settings, match)
        return explain_builds(context, good_runner, bad_runner, budget)


def choose_build(provider: Provider, bounds: Bounds) -> str:
    """One in which both versions are installed already, or else the one that bisect would choose."""
    versions = bounds.versions
    for build in bounds.builds:
        if all(provider.is_installed(EnvId(version, build)) for version in versions):
            log.info("comparing the %s builds, because both are installed", build)
            return build
    nightly = versions[0].is_devrelease
    candidates = choose_candidates(provider.sources, bounds.builds, versions, nightly, bounds.favoured_build)
    for version in versions:
        candidates.check_has(version)
    log.info("comparing %s", candidates)
    return candidates.build

"""Whether Python or another package is behind the change, when the two builds differ in those too."""

import logging
from dataclasses import dataclass, replace
from typing import Literal

from harness.core.builds import EnvId
from harness.core.outcome import Outcome, not_run
from harness.core.signature import describe
from harness.core.torch_facts import belongs_to_torch
from harness.explain.build_runner import BuildRunner
from harness.explain.likeness import is_same_outcome
from harness.explain.plans import PlainRun
from harness.explain.tracing import TracedBuild
from harness.measure.context import MeasureContext
from harness.measure.environment_runner import EnvironmentRunner
from harness.measure.jobs import packages_for
from harness.util.errors import HarnessError

log = logging.getLogger(__name__)

_MOST_NAMES_LISTED = 4


@dataclass(frozen=True)
class DependencyCheck:
    result: Literal["ruled out", "at fault", "unknown"]
    evidence: str


def check_dependencies(
    context: MeasureContext, good: TracedBuild, bad: TracedBuild, may_install_torch: bool
) -> DependencyCheck:
    """Another Python takes another build of torch, which is only worth installing if the answer depends on it."""
    older, newer = sorted([good, bad], key=lambda build: build.version)
    if _python(older) == _python(newer):
        return _check_packages(context, older, newer)
    if may_install_torch:
        check = _check_on_python_of(context, newer, older) or _check_on_python_of(context, older, newer)
        if check:
            return check
    return DependencyCheck(
        "unknown", f"Python differs too ({_python(older)} and {_python(newer)}), and was not ruled out."
    )


def _check_on_python_of(context: MeasureContext, base: TracedBuild, other: TracedBuild) -> DependencyCheck | None:
    """None if `base` cannot be had for the other's Python, or gives neither outcome there."""
    python = _python(other)
    column = base.runner.column
    context.progress.note(f"Cross-checking {base.version} on Python {python}.")
    env = EnvId(base.version, column.build, python)
    with EnvironmentRunner(context.restricted_to(column.source), env) as environment:
        runner = replace(base.runner, environment=environment)
        outcome = _outcome_of(runner)
        if is_same_outcome(outcome, other.outcome):
            setting = f"On Python {python}, with the packages that come with it"
            return DependencyCheck("at fault", f"{setting}, torch {base.version} behaves like {other.version}.")
        if not is_same_outcome(outcome, base.outcome):
            return None
        check = _check_packages(context, replace(base, runner=runner), other)
    return replace(check, evidence=f"torch {base.version} behaves the same on Python {python}. {check.evidence}")


def _check_packages(context: MeasureContext, first: TracedBuild, second: TracedBuild) -> DependencyCheck:
    names = _differing_packages(first, second)
    if not names:
        return DependencyCheck("ruled out", "Python, and the other packages that both builds have, are the same.")
    check = _swap_packages(context, first, second, names) or _swap_packages(context, second, first, names)
    unknown = f"Other packages differ too ({_listed(names)}), and neither build runs with the other's."
    return check or DependencyCheck("unknown", unknown)


def _swap_packages(
    context: MeasureContext, base: TracedBuild, other: TracedBuild, names: list[str]
) -> DependencyCheck | None:
    """None if `base` gives neither outcome with the other's versions of those packages."""
    packages = f"{other.version}'s {_listed(names)}"
    context.progress.note(f"Cross-checking {base.version} with {packages}.")
    outcome = _outcome_with_packages_of(base, other, names)
    if is_same_outcome(outcome, base.outcome):
        return DependencyCheck("ruled out", f"torch {base.version} behaves the same with {packages}.")
    if is_same_outcome(outcome, other.outcome):
        pins = ", ".join(_pins(other, _packages_at_fault(base, other, names)))
        return DependencyCheck("at fault", f"With {pins}, torch {base.version} behaves like {other.version}.")
    return None


def _packages_at_fault(base: TracedBuild, other: TracedBuild, names: list[str]) -> list[str]:
    """The first that is enough alone, or else all of them."""
    for name in names:
        if len(names) == 1 or is_same_outcome(_outcome_with_packages_of(base, other, [name]), other.outcome):
            return [name]
    return names


def _outcome_with_packages_of(base: TracedBuild, other: TracedBuild, names: list[str]) -> Outcome:
    settings = replace(base.runner.settings, pins=_pins(other, names))
    return _outcome_of(replace(base.runner, settings=settings))


def _outcome_of(runner: BuildRunner) -> Outcome:
    try:
        outcome = runner.run(PlainRun(), fresh=True).outcome
    except HarnessError as error:
        outcome = not_run(str(error))
    log.info("cross-check on %s: %s", runner.environment.target, describe(outcome))
    return outcome


def _differing_packages(first: TracedBuild, second: TracedBuild) -> list[str]:
    """numpy first, as the likeliest. A package on one side only is one that its torch asked for."""
    first_versions = _distributions(first)
    second_versions = _distributions(second)
    names = []
    for name in first_versions.keys() & second_versions.keys():
        if first_versions[name] != second_versions[name] and not belongs_to_torch(name):
            names.append(name)
    return sorted(names, key=lambda name: (name != "numpy", name))


def _distributions(build: TracedBuild) -> dict[str, str]:
    """With those that the subject adds."""
    runner = build.runner
    return runner.environment.manifest_with(packages_for(runner.subject, runner.settings)).distributions


def _pins(build: TracedBuild, names: list[str]) -> tuple[str, ...]:
    versions = _distributions(build)
    return tuple(f"{name}=={versions[name]}" for name in names)


def _python(build: TracedBuild) -> str:
    return build.runner.column.python


def _listed(names: list[str]) -> str:
    if len(names) <= _MOST_NAMES_LISTED:
        return ", ".join(names)
    shown = names[: _MOST_NAMES_LISTED - 1]
    return f"{', '.join(shown)} and {len(names) - len(shown)} more packages"

"""Takes from the table what `diagnose` needs."""

from collections.abc import Iterable

from packaging.version import Version

from harness.catalog.metadata import Metadata
from harness.catalog.workspace import Workspace
from harness.core.builds import LOCAL
from harness.core.expectation import ExpectedOutcome
from harness.core.outcome import Origin, Outcome
from harness.core.signature import contains
from harness.history.comparison import is_measured
from harness.history.known import Knowledge, KnownRepro, KnownRule, Wording
from harness.history.table import Table
from harness.history.timeline import History, histories
from harness.results.cell import Cell
from harness.results.column_results import ColumnResults
from harness.util.text import command_line, one_line


def read_knowledge(workspace: Workspace, made_from: str) -> Knowledge:
    table = Table.load(workspace)
    return knowledge(table, histories(table), made_from)


def knowledge(table: Table, histories: list[History], made_from: str) -> Knowledge:
    """Leaves out the repros that have no message to look for."""
    repros = [_known_repro(history) for history in histories]
    return Knowledge(
        made_from=made_from,
        releases=[str(release) for release in table.releases],
        torchvision=_torchvision_by_release(table),
        repros=tuple(repro for repro in repros if repro.rules),
    )


def _torchvision_by_release(table: Table) -> dict[str, str]:
    by_release = {}
    for results in table.results:
        versions = _torchvision_versions(results)
        if versions and results.column.source in ("pypi", "pytorch"):
            commonest = max(versions, key=versions.count)
            by_release[str(results.column.version)] = commonest.partition("+")[0]
    return by_release


def _torchvision_versions(results: ColumnResults) -> list[str]:
    """One for each result that had torchvision installed."""
    versions = []
    for entry in results.results.values():
        setup = results.setups.get(entry.repro.setup)
        if setup and "torchvision" in setup.packages:
            versions.append(setup.packages["torchvision"])
    return versions


def _known_repro(history: History) -> KnownRepro:
    repro = history.row.repro
    metadata = repro.metadata
    measured = [cell for cell in history.row.cells.values() if is_measured(cell)]
    measured.sort(key=lambda cell: cell.column.version)
    failing = [cell for cell in measured if cell.outcome.failed]
    return KnownRepro(
        id=repro.id,
        folder=f"{repro.area}/{repro.id}",
        title=metadata.title,
        nature=metadata.nature,
        cause=metadata.cause,
        advice=metadata.advice,
        affected=history.unmeasured or _affected(history),
        has_workaround=repro.workaround is not None,
        verified=_verified(history, failing) if repro.workaround else one_line(metadata.no_workaround),
        command=_run_command(repro.id, failing),
        failing_releases=_joined(_releases(failing)),
        passing_releases=_joined(_releases(measured) - _releases(failing)),
        rules=_known_rules(metadata, failing),
    )


def _releases(cells: Iterable[Cell]) -> set[Version]:
    return {cell.column.version for cell in cells}


def _joined(releases: set[Version]) -> str:
    return " ".join(str(release) for release in sorted(releases))


def _affected(history: History) -> str:
    parts = []
    for affected in history.affected:
        if affected.releases and affected.label:
            parts.append(f"{affected.releases} ({affected.label})")
        elif affected.releases:
            parts.append(affected.releases)
    return "; ".join(parts)


def _verified(history: History, failing: list[Cell]) -> str:
    working = [cell for cell in failing if cell.workaround_outcome and cell.workaround_outcome.kind == "ok"]
    if not working:
        return history.workaround
    return f"verified on {history.table.ranges(_releases(working))}"


def _run_command(repro_id: str, failing: list[Cell]) -> str:
    """On the newest build that fails. A CPU build is preferred, as the smaller download."""
    installable = [cell.column.env for cell in failing if cell.column.source != LOCAL]
    cpu_builds = [env for env in installable if env.endswith("-cpu")]
    preferred = cpu_builds or installable
    target = ["--env", preferred[-1]] if preferred else ["--python", "python"]
    return command_line(["torch-repro", "run", repro_id, *target])


def _known_rules(metadata: Metadata, failing: list[Cell]) -> tuple[KnownRule, ...]:
    rules = []
    for expected in metadata.expected_failures:
        if expected.kind not in ("raises", "warns"):
            continue
        rule = _known_rule(expected, failing)
        if rule not in rules:
            rules.append(rule)
    if metadata.warns_first and (warning := _first_warning_rule(metadata.warns_first, failing)):
        rules.append(warning)
    return tuple(rules)


def _known_rule(expected: ExpectedOutcome, failing: list[Cell]) -> KnownRule:
    # The newest outcome stands for all that are the same failure in the same place.
    distinct = {}
    for cell in failing:
        if expected.matches(cell.outcome):
            distinct[cell.signature, cell.outcome.origin] = cell.outcome
    wordings = [_wording(outcome) for outcome in distinct.values()]
    return KnownRule(
        kind="warns" if expected.warns else "raises",
        type=expected.type,
        message=expected.message,
        source=expected.origin.source if expected.origin else "",
        wordings=tuple(dict.fromkeys(wordings)),
    )


def _wording(outcome: Outcome) -> Wording:
    origin = outcome.origin or Origin(file="", function="", source="")
    is_in_a_package = "/" in origin.file
    return Wording(
        message=outcome.message,
        line=outcome.line,
        file=origin.file,
        function=origin.function,
        passed_on=is_in_a_package and not origin.source.startswith(("raise", "assert")),
        wrappers=tuple(wrapper.type for wrapper in outcome.wrappers),
    )


def _first_warning_rule(text: str, failing: list[Cell]) -> KnownRule | None:
    """For the warning that comes before the failure, as the newest release words it. None until it is measured."""
    for cell in reversed(failing):
        for warning in reversed(cell.outcome.warnings):
            if contains(warning.message, text):
                wording = Wording(message=warning.message)
                return KnownRule(kind="warns", type=warning.category, message=text, wordings=(wording,))
    return None

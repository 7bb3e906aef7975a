"""Takes from the table what `diagnose` needs."""

from collections.abc import Iterable

from packaging.version import Version

from harness.catalog.metadata import Metadata
from harness.catalog.workspace import Workspace
from harness.core.builds import LOCAL
from harness.core.expectation import ExpectedOutcome
from harness.core.outcome import Origin, Outcome
from harness.core.signature import contains
from harness.history.errors import ErrorHistory, error_histories
from harness.history.known import Knowledge, KnownError, KnownRepro, KnownRule, Wording, in_other_words
from harness.history.table import Table
from harness.history.timeline import History, histories
from harness.results.cell import Cell
from harness.results.column_results import ColumnResults
from harness.util.text import one_line

# A crash has no message. This rule matches nothing itself, and carries the wordings that repro.yaml lists.
_CRASH_RULE = KnownRule(kind="raises", type="Crash")


def read_knowledge(workspace: Workspace, made_from: str) -> Knowledge:
    table = Table.load(workspace)
    return knowledge(table, histories(table), made_from)


def knowledge(table: Table, histories: list[History], made_from: str) -> Knowledge:
    """Leaves out the repros that have no message to look for."""
    repros = [_known_repro(history) for history in histories]
    return Knowledge(
        shape=5,
        made_from=made_from,
        releases=[str(release) for release in table.releases],
        torchvision=_torchvision_by_release(table),
        repros=tuple(repro for repro in repros if repro.rules),
    )


def _torchvision_by_release(table: Table) -> dict[str, str]:
    by_release = {}
    for results in table.results:
        versions = _torchvision_versions(results)
        # Other packagers pair a torch with a torchvision that its makers do not.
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
    errors = error_histories(history)
    return KnownRepro(
        id=repro.id,
        folder=f"{repro.area}/{repro.id}",
        title=metadata.title,
        nature=metadata.nature,
        cause=metadata.cause,
        advice=metadata.advice,
        has_workaround=repro.workaround is not None,
        rules=_known_rules(metadata, errors),
        also_raised_as=metadata.also_raised_as,
        also_warned_as=metadata.also_warned_as,
        known_by_class=metadata.known_by_class,
        look_alikes=metadata.look_alikes,
        errors=tuple(_known_error(error) for error in errors),
        unmeasured=KnownError(affected=_unmeasured_text(history, errors), verified=_verified(history, [])),
    )


def _known_error(error: ErrorHistory) -> KnownError:
    history = error.history
    last_tried = history.measured_cells[-1].column.version
    return KnownError(
        affected=error.affected,
        verified=_verified(history, error.cells),
        is_refusal=error.is_refusal,
        releases=_names(error.releases),
        passing=_names(error.passing),
        refusing=_names(error.refusing),
        failing_otherwise=_names(error.failing_otherwise),
        is_fixed=error.fixed_by is not None,
        fixed_in=str(error.fixed_in or ""),
        later_untried=last_tried == error.releases[-1] and _has_later_results(history.table, last_tried),
        environments=_environments(error.cells),
    )


def _names(releases: Iterable[Version]) -> tuple[str, ...]:
    return tuple(str(release) for release in releases)


def _has_later_results(table: Table, release: Version) -> bool:
    return any(column.version > release for column in table.columns)


def _unmeasured_text(history: History, errors: list[ErrorHistory]) -> str:
    if len(errors) == 1 and not errors[0].is_refusal:
        return in_other_words(errors[0].affected)
    return history.unmeasured or "not measured in these words"


def _verified(history: History, failing: list[Cell]) -> str:
    repro = history.row.repro
    if not repro.workaround:
        return one_line(repro.metadata.no_workaround)
    tried = {cell.column: cell.workaround_outcome for cell in failing if cell.workaround_outcome}
    working = {column.version for column, outcome in tried.items() if outcome.kind == "ok"}
    if working:
        return f"verified on {history.table.ranges(working)}"
    return f"fails on {', '.join(column.env for column in tried)}" if tried else "not run"


def _environments(cells: list[Cell]) -> tuple[str, ...]:
    """A CPU build on its default Python is preferred, as the smaller download."""
    by_release: dict[Version, str] = {}
    for cell in cells:
        column = cell.column
        if column.source != LOCAL and (column.version not in by_release or column.env.endswith("-cpu")):
            by_release[column.version] = column.env
    return tuple(by_release.values())


def _known_rules(metadata: Metadata, errors: list[ErrorHistory]) -> tuple[KnownRule, ...]:
    rules = []
    for expected in _with_a_message(metadata):
        rule = _known_rule(expected, metadata, errors)
        if rule not in rules:
            rules.append(rule)
    if metadata.warns_first and (warning := _first_warning_rule(metadata.warns_first, errors)):
        rules.append(warning)
    if metadata.also_raised_as and metadata.fails_only_by_crashing:
        rules.append(_CRASH_RULE)
    return tuple(rules)


def _with_a_message(metadata: Metadata) -> list[ExpectedOutcome]:
    """The exceptions, refusals included, and the warnings."""
    expected: list[ExpectedOutcome] = []
    for rule in metadata.expect:
        expected += [outcome for outcome in rule.alternatives if outcome.kind in ("raises", "warns")]
    return expected


def _known_rule(expected: ExpectedOutcome, metadata: Metadata, errors: list[ErrorHistory]) -> KnownRule:
    # The newest outcome stands for all that are the same failure in the same place.
    distinct = {}
    for position, error in enumerate(errors):
        for cell in error.cells:
            if expected.matches(cell.outcome):
                distinct[position, cell.signature, cell.outcome.origin] = cell.outcome
    wordings = [_wording(outcome, position) for (position, _, _), outcome in distinct.items()]
    return KnownRule(
        kind="warns" if expected.warns else "raises",
        type=expected.type,
        message=expected.message,
        source=expected.origin.source if expected.origin else "",
        # A warning has no traceback in which to find a call.
        known_by=(expected.known_by or metadata.known_by) if expected.raises else (),
        wordings=tuple(dict.fromkeys(wordings)),
    )


def _wording(outcome: Outcome, error: int) -> Wording:
    origin = outcome.origin or Origin(file="", function="", source="")
    is_in_a_package = "/" in origin.file
    return Wording(
        error=error,
        message=outcome.message,
        line=outcome.line,
        file=origin.file,
        function=origin.function,
        passed_on=is_in_a_package and not origin.source.startswith(("raise", "assert")),
        wrappers=tuple(wrapper.type for wrapper in outcome.wrappers),
    )


def _first_warning_rule(text: str, errors: list[ErrorHistory]) -> KnownRule | None:
    """For the warning that comes before a failure, as the newest release words it. None until it is measured."""
    category = ""
    by_error = {}
    for position, error in enumerate(errors):
        warnings = [warning for cell in error.cells for warning in cell.outcome.warnings]
        for warning in warnings:
            if contains(warning.message, text):
                category = warning.category
                by_error[position] = Wording(error=position, message=warning.message)
    if not by_error:
        return None
    return KnownRule(kind="warns", type=category, message=text, comes_first=True, wordings=tuple(by_error.values()))

"""Boils the table down to what `diagnose` needs."""

from collections.abc import Iterator

from harness.catalog.workspace import Workspace
from harness.core.builds import LOCAL
from harness.core.expectation import Rule
from harness.core.signature import contains
from harness.history.fingerprint import fingerprint
from harness.history.known import KNOWN, Knowledge, Known, KnownRule, Wording
from harness.history.table import Table
from harness.history.timeline import History, histories, is_measured
from harness.results.cell import Cell
from harness.util.text import command_line, one_line


def load_knowledge(workspace: Workspace) -> Knowledge:
    """From docs/ if that is current, which saves reading every result."""
    made_from = fingerprint(workspace.repros, workspace.results)
    if stored := Knowledge.stored(workspace.docs / KNOWN, made_from):
        return stored
    table = Table.load(workspace)
    return knowledge(table, histories(table), made_from)


def knowledge(table: Table, histories: list[History], made_from: str) -> Knowledge:
    repros = tuple(known for known in map(_known, histories) if known.rules)
    releases = list(map(str, table.releases))
    return Knowledge(made_from=made_from, releases=releases, torchvision=dict(_partners(table)), repros=repros)


def _partners(table: Table) -> Iterator[tuple[str, str]]:
    for each in table.results:
        setups = [each.setups[entry.repro.setup] for entry in each.results.values() if entry.repro.setup in each.setups]
        versions = [setup.packages["torchvision"] for setup in setups if "torchvision" in setup.packages]
        if versions and each.column.source in ("pypi", "pytorch"):
            yield str(each.column.version), max(versions, key=versions.count).partition("+")[0]


def _known(history: History) -> Known:
    repro, metadata, table = history.row.repro, history.row.repro.metadata, history.table
    assert metadata is not None
    cells = sorted(filter(is_measured, history.row.cells.values()), key=lambda cell: cell.column.version)
    failing = [cell for cell in cells if cell.outcome.failed]
    bad = {cell.column.version for cell in failing}
    good = {cell.column.version for cell in cells} - bad
    works = {
        cell.column.version for cell in failing if cell.workaround_outcome and cell.workaround_outcome.kind == "ok"
    }
    verified = f"verified on {table.ranges(works)}" if works else history.workaround
    installable = [cell.column.env for cell in failing if cell.column.source != LOCAL]
    smallest = [env for env in installable if env.endswith("-cpu")] or installable
    rules = dict.fromkeys(_rule(rule, failing) for rule in metadata.expected_failures if rule.raises or rule.warns)
    return Known(
        id=repro.id,
        folder=f"{repro.area}/{repro.id}",
        title=metadata.title,
        nature=metadata.nature,
        cause=metadata.cause,
        advice=metadata.advice,
        affected=history.unmeasured or "; ".join(_affected(history)),
        has_workaround=repro.workaround is not None,
        verified=verified if repro.workaround else one_line(metadata.no_workaround),
        command=command_line(
            ["torch-repro", "run", repro.id, *(["--env", smallest[-1]] if smallest else ["--python", "python"])]
        ),
        failing_releases=" ".join(map(str, sorted(bad))),
        passing_releases=" ".join(map(str, sorted(good))),
        rules=(*rules, *_first_warning(metadata.warns_first, failing)),
    )


def _affected(history: History) -> Iterator[str]:
    for strand in history.strands:
        if found := history.table.ranges(version for version, cell in strand.cells.items() if cell.outcome.failed):
            yield f"{found} ({history.label(strand)})" if history.label(strand) else found


def _first_warning(text: str, failing: list[Cell]) -> Iterator[KnownRule]:
    seen = [each for cell in failing for each in cell.outcome.warnings if text and contains(each.message, text)]
    if seen:
        yield KnownRule(
            kind="warns", type=seen[-1].category, message=text, wordings=(Wording(message=seen[-1].message),)
        )


def _rule(rule: Rule, failing: list[Cell]) -> KnownRule:
    seen = {(cell.signature, cell.outcome.origin): cell.outcome for cell in failing if rule.matches(cell.outcome)}
    wordings = (
        Wording(
            message=each.message,
            line=each.line,
            file=each.origin.file if each.origin else "",
            function=each.origin.function if each.origin else "",
            passed_on=bool(
                each.origin and "/" in each.origin.file and not each.origin.source.startswith(("raise", "assert"))
            ),
            wrappers=tuple(wrapper.type for wrapper in each.wrappers),
        )
        for each in seen.values()
    )
    return KnownRule(
        kind="warns" if rule.warns else "raises",
        type=rule.raises or rule.warns,
        message=rule.message,
        source=rule.origin.source if rule.origin else "",
        wordings=tuple(dict.fromkeys(wordings)),
    )

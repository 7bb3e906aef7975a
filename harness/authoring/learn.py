"""Works out a repro's expectations from its measured cells. Pure."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby

from packaging.version import Version

from harness.catalog.metadata import Metadata
from harness.core.builds import Column
from harness.core.conditions import When
from harness.core.expectation import ExpectedOrigin, Rule
from harness.core.outcome import Outcome
from harness.core.signature import as_pattern, contains, describe, lacks_api
from harness.core.versions import bare
from harness.results.cell import Cell
from harness.util.errors import HarnessError

_OK = Rule(ok=True)
# What may tell apart the outcomes of one release, the likeliest first.
_AXES: dict[str, Callable[[Column], object]] = {
    "build": lambda column: "cuda" if column.cuda else "cpu",
    "gpu": lambda column: bool(column.gpu),
    "python": lambda column: f"=={column.python}",
    "platform": lambda column: column.platform.partition("-")[0],
    "source": lambda column: column.source,
}


@dataclass(frozen=True)
class Lesson:
    """`requires` is a torch range that leaves out the releases without the API. `ignored` gives reasons, by column."""

    rules: tuple[Rule, ...]
    requires: str
    ignored: dict[str, str]


def learn(metadata: Metadata, cells: Sequence[Cell]) -> Lesson:
    """Rules that already describe an outcome keep their wording, and rules for unmeasured places stay as they are."""
    measured = sorted((cell for cell in cells if cell.outcome.kind != "not-run"), key=lambda cell: cell.column.version)
    ignored = {cell.column: reason for cell in measured if (reason := _unsound(cell))}
    too_old = list(_before_the_api([cell for cell in measured if cell.column not in ignored or _lacks_torch_api(cell)]))
    ignored |= {cell.column: f"the API does not exist yet ({describe(cell.outcome, 80)})" for cell in too_old}
    sound = [cell for cell in measured if cell.column not in ignored]
    unmeasured = [rule for rule in metadata.expect if not any(rule.when.holds(cell.column) for cell in sound)]
    rules = (*unmeasured, *_fewest_rules({cell.column: _rule_for(metadata, cell.outcome) for cell in sound}))
    if all(cell.as_expected for cell in sound) and _ranges_in(metadata.expect) <= _ranges_in(rules):
        rules = metadata.expect
    requires = f">{bare(too_old[-1].column.version)}" if too_old and sound else ""
    return Lesson(rules, requires, {column.env: reason for column, reason in ignored.items()})


def _unsound(cell: Cell) -> str | None:
    if cell.as_expected:
        return None
    missing = lacks_api(cell.outcome) and not _lacks_torch_api(cell)
    return f"a package is missing ({describe(cell.outcome, 80)})" if missing else cell.doubt


def _lacks_torch_api(cell: Cell) -> bool:
    outcome = cell.outcome
    return lacks_api(outcome) and (outcome.type != "ModuleNotFoundError" or contains(outcome.message, "named 'torch"))


def _before_the_api(cells: list[Cell]) -> Iterator[Cell]:
    for cell in cells:
        if cell.as_expected or not lacks_api(cell.outcome):
            return
        yield cell


def _rule_for(metadata: Metadata, outcome: Outcome) -> Rule:
    if not outcome.failed:
        return _OK
    if written := next((rule for rule in metadata.expect if rule.matches(outcome)), None):
        return written.model_copy(update={"when": When()})
    if outcome.kind != "raises":
        return Rule.model_validate({outcome.kind: True})
    if message := as_pattern(outcome.message):
        return Rule(raises=outcome.type, message=message)
    return Rule(raises=outcome.type, origin=ExpectedOrigin(**outcome.origin.as_json()) if outcome.origin else None)


def _fewest_rules(wanted: dict[Column, Rule]) -> list[Rule]:
    choices = (axes for size in range(len(_AXES) + 1) for axes in combinations(_AXES, size))
    candidates = [rules for axes in choices if (rules := _rules_along(axes, wanted)) is not None]
    if not candidates:
        raise HarnessError("Two columns that no condition tells apart disagree. Measure them again with --repeat.")
    return min(candidates, key=_ranges_in)


def _rules_along(axes: tuple[str, ...], wanted: dict[Column, Rule]) -> list[Rule] | None:
    """None if the release and these axes do not decide the outcome."""
    slices: dict[tuple[object, ...], dict[Version, Rule]] = {}
    for column, rule in wanted.items():
        by_version = slices.setdefault(tuple(_AXES[axis](column) for axis in axes), {})
        if by_version.setdefault(bare(column.version), rule) != rule:
            return None
    return [
        rule.model_copy(update={"when": When.model_validate({"torch": ranges, **dict(zip(axes, values, strict=True))})})
        for values, by_version in slices.items()
        for rule, ranges in _ranges(by_version).items()
    ]


def _ranges(by_version: dict[Version, Rule]) -> dict[Rule, list[str]]:
    """Each outcome holds from the first release that showed it until the next that showed another."""
    starts = [(next(run), rule) for rule, run in groupby(sorted(by_version), key=by_version.__getitem__)]
    found: dict[Rule, list[str]] = {}
    for index, (start, rule) in enumerate(starts):
        bounds = [f">={_short(start)}"] * (index > 0) + [f"<{_short(end)}" for end, _ in starts[index + 1 : index + 2]]
        if rule != _OK:
            found.setdefault(rule, []).extend([",".join(bounds)] if bounds else [])
    return found


def _ranges_in(rules: Sequence[Rule]) -> int:
    """An `ok` rule is an exception that somebody wrote on purpose, so it is not held against the rules."""
    return sum(len(rule.when.torch) or 1 for rule in rules if not rule.ok)


def _short(version: Version) -> str:
    return str(version).removesuffix(".0")

"""Turns the rule that each column needs into the fewest rules with a `when`."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from packaging.version import Version

from harness.core.builds import Column
from harness.core.conditions import When
from harness.core.expectation import Rule
from harness.core.versions import bare
from harness.util.errors import HarnessError

# For some keys of `when`, the value that a column meets.
_Conditions = Mapping[str, Callable[[Column], object]]


def _exact_build(column: Column) -> str:
    if not column.cuda:
        return "cpu"
    major_and_minor = column.cuda.split(".")[:2]
    return "cu" + "".join(major_and_minor)


# What may tell apart the outcomes of one release, the likeliest first.
_USUAL_CONDITIONS: _Conditions = {
    "build": lambda column: "cuda" if column.cuda else "cpu",
    "gpu": lambda column: bool(column.gpu),
    "python": lambda column: f"=={column.python}",
    "platform": lambda column: column.system,
    "source": lambda column: column.source,
}
# A CUDA version is named only where nothing else will do.
_FINEST_CONDITIONS: _Conditions = {**_USUAL_CONDITIONS, "build": _exact_build}


@dataclass
class _Span:
    """The releases from `start` up to but not including `end`. None leaves that side open."""

    rule: Rule
    start: Version | None
    end: Version | None = None

    def __str__(self) -> str:
        bounds = []
        if self.start:
            bounds.append(f">={_short(self.start)}")
        if self.end:
            bounds.append(f"<{_short(self.end)}")
        return ",".join(bounds)


def conditions_of(column: Column) -> tuple[object, ...]:
    """All that a `when` can say about a column, but for its release."""
    return tuple(value_of(column) for value_of in _FINEST_CONDITIONS.values())


def fewest_rules(wanted: Mapping[Column, Rule], any_of_starts: Collection[Version] = ()) -> list[Rule]:
    """An any_of reaches back to one of `any_of_starts`, if no measured release is in the way."""
    for conditions in (_USUAL_CONDITIONS, _FINEST_CONDITIONS):
        candidates = []
        for chosen in _subsets(conditions):
            rules = _rules_split_by(chosen, wanted, any_of_starts)
            if rules is not None:
                candidates.append(rules)
        if candidates:
            return min(candidates, key=count_ranges)
    raise HarnessError(
        "Two nightlies or candidates of one release disagree, and no condition tells them apart. "
        "Learn from only one of them."
    )


def count_ranges(rules: Sequence[Rule]) -> int:
    """An `ok` rule is an exception that somebody wrote on purpose, so it is not held against the rules."""
    return sum(len(rule.when.torch) or 1 for rule in rules if not rule.ok)


def _subsets(conditions: _Conditions) -> Iterator[_Conditions]:
    """The smallest first."""
    for size in range(len(conditions) + 1):
        for keys in combinations(conditions, size):
            yield {key: conditions[key] for key in keys}


def _rules_split_by(
    conditions: _Conditions, wanted: Mapping[Column, Rule], any_of_starts: Collection[Version]
) -> list[Rule] | None:
    """None if the release and these conditions do not decide the outcome."""
    histories: dict[tuple[object, ...], dict[Version, Rule]] = {}
    for column, rule in wanted.items():
        values = tuple(value_of(column) for value_of in conditions.values())
        history = histories.setdefault(values, {})
        if history.setdefault(bare(column.version), rule) != rule:
            return None
    rules = []
    for values, history in histories.items():
        met = dict(zip(conditions, values, strict=True))
        for rule, ranges in _ranges_by_rule(_spans(history, any_of_starts)).items():
            rules.append(rule.replace(when=When.model_validate({"torch": ranges, **met})))
    return rules


def _spans(history: Mapping[Version, Rule], any_of_starts: Collection[Version]) -> list[_Span]:
    """Each outcome holds from the first release that showed it until the next that showed another."""
    previous, *later = sorted(history)
    spans = [_Span(history[previous], start=None)]
    for release in later:
        rule = history[release]
        if rule != spans[-1].rule:
            earlier_starts = [start for start in any_of_starts if previous < start < release]
            start = min(earlier_starts) if rule.any_of and earlier_starts else release
            spans[-1].end = start
            spans.append(_Span(rule, start))
        previous = release
    return spans


def _ranges_by_rule(spans: list[_Span]) -> dict[Rule, list[str]]:
    """A pass needs no rule, and a rule that holds everywhere needs no range."""
    ranges_by_rule: dict[Rule, list[str]] = {}
    for span in spans:
        if span.rule.ok:
            continue
        ranges = ranges_by_rule.setdefault(span.rule, [])
        if text := str(span):
            ranges.append(text)
    return ranges_by_rule


def _short(version: Version) -> str:
    return str(version).removesuffix(".0")

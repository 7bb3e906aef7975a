"""From what the user asked to the answer: which builds to search, releases first and then nightlies."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from packaging.version import Version

from harness.bisect.bisection import Bisection, NoAnswerError, Transition
from harness.bisect.criteria import Hunt
from harness.bisect.trials import Trials
from harness.catalog.subject import Subject
from harness.core.versions import in_ranges
from harness.environments.candidates import Candidates, choose_candidates, nightlies_between
from harness.environments.sources import Sources
from harness.measure.context import MeasureContext
from harness.util.errors import HarnessError, InputError, UnavailableError
from harness.util.text import count


@dataclass(frozen=True)
class Question:
    """`build_hint` is the `cu118` of a bound such as 2.3.0+cu118. `nightlies` is where to look for those, if at all."""

    repro: Subject
    good: Version | None = None
    bad: Version | None = None
    build: str = ""
    build_hint: str = ""
    match: str = ""
    every: bool = False
    nightlies: Sources | None = None

    @property
    def bounds(self) -> list[Version]:
        return [version for version in (self.good, self.bad) if version]

    @property
    def builds(self) -> list[str]:
        return [self.build] if self.build else list(dict.fromkeys(filter(None, ["cpu", "cuda", self.build_hint])))


@dataclass(frozen=True)
class Answer:
    """`nightly` narrows the last of the transitions. `remark` says why something is missing."""

    supply: Candidates
    transitions: list[Transition] = field(default_factory=list)
    nightly: Transition | None = None
    remark: str = ""
    hunt: Hunt = field(default_factory=Hunt)


def answer(context: MeasureContext, question: Question) -> Answer:
    # The workaround has no part in a bisection.
    context = context.with_settings(workarounds=False)
    if any(version.is_devrelease for version in question.bounds):
        return _among_nightlies_only(context, question)
    try:
        supply = choose_candidates(context.provider.sources, question.builds, question.bounds, hint=question.build_hint)
    except UnavailableError:
        if not question.nightlies:
            raise
        if not question.bounds:
            return _among_nightlies_only(context, question)
        raise InputError("That index has no releases. If it holds the nightlies, give it as --nightly-index.") from None
    found = _search(context, question, supply)
    return _narrowed_to_a_nightly(context, question, found) if question.nightlies else found


def _search(context: MeasureContext, question: Question, supply: Candidates) -> Answer:
    for version in question.bounds:
        supply.check_has(version)
    ranges = [
        each for each in (_runnable(question, versions) for versions in _ranges(question, supply)) if len(each) > 1
    ]
    if not ranges:
        raise InputError(f"The range holds fewer than two {supply} that the script can run on. Widen it.")
    trials, hunt, remarks = Trials(context.restricted_to(supply.source), question.repro), Hunt(text=question.match), []
    for versions in ranges:
        chosen = "" if question.build else ", the most in this range that can be reached (choose with --build)"
        context.progress.note(f"Searching {versions[0]} to {versions[-1]}: {len(versions)} {supply}{chosen}.")
        bisection = Bisection(trials, supply, versions, hunt, question.bad)
        try:
            found = bisection.every_change() if question.every else [bisection.one_change()]
            return Answer(supply, found, hunt=bisection.hunt)
        except NoAnswerError as error:
            remarks.append(str(error))
    return Answer(supply, remark="\n".join(remarks), hunt=hunt)


def _ranges(question: Question, supply: Candidates) -> Iterator[list[Version]]:
    """From a single bound, a regression is looked for first and a fix second."""
    if len(question.bounds) != 1:
        yield supply.between(min(question.bounds, default=None), max(question.bounds, default=None))
    elif question.every:
        yield supply.between(None, None)
    else:
        yield supply.between(question.good, question.bad)
        yield supply.between(question.bad, question.good)


def _runnable(question: Question, versions: list[Version]) -> list[Version]:
    needed = question.repro.needs.requires.torch
    return [version for version in versions if not needed or in_ranges(version, needed)]


def _among_nightlies_only(context: MeasureContext, question: Question) -> Answer:
    if not all(version.is_devrelease for version in question.bounds):
        raise InputError(
            "--good and --bad must be two releases or two nightlies. To go on from releases, use --nightly."
        )
    context = context.with_sources(question.nightlies or context.provider.sources)
    supply = choose_candidates(context.provider.sources, question.builds, question.bounds, True, question.build_hint)
    return _search(context, question, supply)


def _narrowed_to_a_nightly(context: MeasureContext, question: Question, found: Answer) -> Answer:
    """Between the two releases, or after the newest if the releases show no change."""
    assert question.nightlies is not None
    release = found.transitions[-1] if found.transitions else None
    before = release.before.env.version if release else max(found.supply.offers)
    try:
        builds = [found.supply.build] if release else question.builds
        supply = choose_candidates(question.nightlies, builds, [], nightly=True)
        versions = nightlies_between(before, release.after.env.version if release else None, supply.offers)
        if len(versions) < 2:
            oldest = min(supply.offers)
            raise NoAnswerError(f"those of that time have expired, or were never kept. The oldest listed is {oldest}.")
        context.progress.note(f"Searching {versions[0]} to {versions[-1]}: {count(len(versions), 'nightly build')}.")
        trials = Trials(context.with_sources(question.nightlies).restricted_to(supply.source), question.repro)
        hunt = release.hunt if release else found.hunt
        nightly = Bisection(trials, supply, versions, hunt, bad=None).one_change()
        if release and (nightly.change == "fixed") != (release.change == "fixed"):
            raise NoAnswerError(f"those still listed show another change, at {nightly.after.env.version}.")
    except InputError:
        raise
    except HarnessError as error:
        return replace(found, remark=f"{found.remark}\nNo answer from the nightlies: {error}".strip())
    return replace(found, nightly=nightly) if release else Answer(supply, [nightly])

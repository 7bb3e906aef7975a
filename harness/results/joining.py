"""Joins two records of one script in one column. Neither their order nor repeating one changes what comes of it."""

from dataclasses import dataclass

from harness.core.outcome import Observation, Outcome, Provenance
from harness.core.signature import identity
from harness.results.column_results import ReproResults


@dataclass(frozen=True)
class _Sighting:
    """An outcome, with the run in which it was seen."""

    outcome: Outcome
    provenance: Provenance

    @property
    def preference(self) -> tuple[int, bool, str, str]:
        """The most runs first, then a fresh process, then the oldest. The text only breaks ties."""
        text = self.as_seen_elsewhere().model_dump_json()
        return -self.outcome.times, not self.provenance.fresh, self.provenance.date, text

    def as_seen_elsewhere(self) -> Outcome:
        return self.outcome.replace(elsewhere=self.provenance)


def join_results(ours: ReproResults, theirs: ReproResults) -> ReproResults:
    workarounds = [results.workaround for results in (ours, theirs) if results.workaround]
    workaround = join_observations(workarounds[0], workarounds[-1]) if workarounds else None
    return ReproResults(repro=join_observations(ours.repro, theirs.repro), workaround=workaround)


def join_observations(first: Observation, second: Observation) -> Observation:
    """Every distinct outcome stays, with where it was seen. Runs are not added up, as they may be the same runs."""
    best, *rest = _distinct([*_sightings(first), *_sightings(second)])
    others = []
    for sighting in rest:
        same_run = sighting.provenance == best.provenance
        others.append(sighting.outcome if same_run else sighting.as_seen_elsewhere())
    return Observation(
        script=first.script,
        date=best.provenance.date,
        setup=best.provenance.setup,
        fresh=best.provenance.fresh,
        outcome=best.outcome,
        others=tuple(others),
    )


def _sightings(observation: Observation) -> list[_Sighting]:
    own = Provenance(date=observation.date, setup=observation.setup, fresh=observation.fresh)
    return [_Sighting(outcome.replace(elsewhere=None), outcome.elsewhere or own) for outcome in observation.outcomes]


def _distinct(sightings: list[_Sighting]) -> list[_Sighting]:
    """The preferred one of each outcome, best first. `not-run` counts only where nothing was measured."""
    ranked = sorted(sightings, key=lambda sighting: sighting.preference)
    by_identity: dict[object, _Sighting] = {}
    for sighting in ranked:
        if sighting.outcome.kind != "not-run":
            by_identity.setdefault(identity(sighting.outcome), sighting)
    return list(by_identity.values()) or ranked[:1]

"""Nothing unexpected is taken on a fork's word, and nothing inconclusive on an earlier run's."""

from dataclasses import dataclass

from harness.results.cell import Cell


@dataclass(frozen=True)
class Confirmation:
    """What has to run a second time before a cell stands."""

    # Why, for --verbose.
    reason: str
    # Run the script in a fresh process. Otherwise its first observation stays.
    fresh_script: bool
    fresh_workaround: bool
    # Ignore stored results.
    rerun: bool


def confirmation_for(cell: Cell) -> Confirmation | None:
    """None if the cell stands as it is."""
    inconclusive = cell.verdict == "inconclusive"
    unexpected_in_fork = not cell.as_expected and not cell.observation.fresh
    workaround_failed = cell.workaround_outcome is not None and cell.workaround_outcome.failed
    workaround_forked = cell.workaround is not None and not cell.workaround.fresh
    if inconclusive and cell.reused:
        reason = "its stored result is inconclusive"
    elif unexpected_in_fork:
        reason = "its outcome in a fork was unexpected"
    elif workaround_failed and workaround_forked:
        reason = "its workaround failed in a fork"
    else:
        return None
    return Confirmation(
        reason=reason,
        fresh_script=unexpected_in_fork or inconclusive,
        fresh_workaround=workaround_failed,
        rerun=inconclusive,
    )

"""One bisection over one list of builds: the ends, the search, the confirmation and the cause."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from packaging.version import Version

from harness.bisect.cause import Cause, CrossCheck
from harness.bisect.criteria import Hunt
from harness.bisect.search import Side, search
from harness.bisect.timeline import Change, ChangeKind, changes
from harness.bisect.trials import Trial, Trials
from harness.core.outcome import Outcome
from harness.core.signature import describe, interference, is_rewording, lacks_api, signature
from harness.environments.candidates import Candidates
from harness.measure.settings import DEFAULT_SECONDS
from harness.util.errors import HarnessError
from harness.util.text import count, one_line


class NoAnswerError(HarnessError):
    exit_code = 1


@dataclass(frozen=True)
class Transition:
    """`untested` says why, for each version between the two."""

    before: Trial
    after: Trial
    change: ChangeKind
    hunt: Hunt
    failure: Outcome
    cause: Cause
    untested: dict[Version, str]
    flaky: bool


class Bisection:
    """`hunt` may be empty at first. It is then learnt from `bad`, or from whichever build fails."""

    def __init__(
        self, trials: Trials, supply: Candidates, versions: Sequence[Version], hunt: Hunt, bad: Version | None
    ):
        self.hunt = hunt
        self._trials, self._supply, self._bad = trials, supply, bad
        self._envs = supply.environments(versions)
        self._note = trials.context.progress.note

    def one_change(self) -> Transition:
        oldest, newest = self._runnable_ends()
        self._learn_from_ends(oldest, newest)
        while True:
            boundary = search(
                len(self._envs), self._read, self._sides(), lambda at: self._trials.is_cheap(self._envs[at])
            )
            if boundary is None:
                raise NoAnswerError(self._why_not(oldest, newest))
            fixed = self._sides()[boundary.before] is Side.BAD
            kind: ChangeKind = "reworded" if self.hunt.other_wording else "fixed" if fixed else "introduced"
            if self._holds_up(change := Change(boundary.before, boundary.after, kind, self.hunt)):
                return self._transition(change)

    def every_change(self) -> list[Transition]:
        trials = self._trials.changed(fresh=True)
        for position, env in enumerate(self._envs):
            left = _left(len(self._envs) - position - 1)
            self._note(f"{env.version}: {describe(self.hunt.view(trials.get(env).outcome))} ({left})")
        outcomes = [self.hunt.telling(self._trial(position).outcomes) for position in range(len(self._envs))]
        if all(outcome.kind == "not-run" for outcome in outcomes):
            raise HarnessError(f"Nothing in the range could be run. On {self._envs[-1]}: {outcomes[-1].message}")
        for position, env in enumerate(self._envs):
            if env.version == self._bad and not self.hunt and outcomes[position].failed:
                self._start_hunting(Hunt(outcomes[position]))
        if not (found := changes(outcomes, self.hunt)):
            raise NoAnswerError(f"Nothing changes between {self._envs[0].version} and {self._envs[-1].version}.")
        return [self._transition(change) for change in found]

    def _runnable_ends(self) -> tuple[int, int]:
        positions = range(len(self._envs))
        if not any([self._runs(0), self._runs(-1)]) and self._is_no_builds_fault():
            raise HarnessError(f"The script can run at neither end of the range: {self._outcome(0).message}")
        oldest = next((position for position in positions if self._runs(position)), None)
        if oldest is None:
            raise HarnessError(f"Nothing in the range could be run. On {self._envs[-1]}: {self._outcome(-1).message}")
        return oldest, next(position for position in reversed(positions) if self._runs(position))

    def _is_no_builds_fault(self) -> bool:
        """Whether both ends were installed and met the very same obstacle, which the rest would meet too."""
        installed = self._trial(0).manifest and self._trial(-1).manifest
        return bool(installed) and self._outcome(0).message == self._outcome(-1).message

    def _runs(self, position: int) -> bool:
        is_new = self._envs[position] not in self._trials.latest
        outcome = self._outcome(position)
        if is_new:
            self._note(f"{self._envs[position].version}: {describe(self.hunt.view(outcome))}")
        return outcome.kind != "not-run"

    def _learn_from_ends(self, oldest: int, newest: int) -> None:
        old, new = self._outcome(oldest), self._outcome(newest)
        named = [at for at in (oldest, newest) if self._envs[at].version == self._bad and self._outcome(at).failed]
        if self.hunt:
            self._start_hunting(self.hunt)
        elif named:
            bad, other = (old, new) if named[0] == oldest else (new, old)
            self._start_hunting(Hunt(bad, other_wording=other if is_rewording(bad, other) else None))
        elif old.failed and new.failed and not lacks_api(old) and signature(old) != signature(new):
            raise NoAnswerError(
                f"The ends fail in different ways:\n{self._both(oldest, newest)}\n"
                "Say which failure to hunt with --bad VERSION or --match TEXT, or see every change with --all."
            )
        elif new.failed and not (lacks_api(old) and lacks_api(new)):
            self._start_hunting(Hunt(new))
        elif old.failed and not lacks_api(old):
            self._start_hunting(Hunt(old))
        elif new.failed:
            raise NoAnswerError(self._why_not(oldest, newest))

    def _start_hunting(self, hunt: Hunt) -> None:
        self.hunt = hunt
        self._note(f"Hunting: {hunt}")

    def _read(self, position: int, steps_left: int) -> Side:
        env = self._envs[position]
        trial = self._impatient().get(env)
        outcome = trial.outcome
        if not self.hunt and outcome.failed and not lacks_api(outcome) and not interference(outcome):
            self._start_hunting(Hunt(outcome))
        if self.hunt.other_wording and not outcome.failed and outcome.kind != "not-run":
            self._note(f"{env.version} passes, so the ends are two failures and not one in other words.")
            self._start_hunting(Hunt(self.hunt.example, exact=True))
        side = self.hunt.side_of(trial.outcomes)
        why = "" if side.conclusive else f", as {describe(outcome, 100)}"
        self._note(f"{env.version}: {side.value}{why} ({_left(steps_left)})")
        return side

    def _impatient(self) -> Trials:
        """While hunting a hang, waits a few times as long as a good run took. The answer is confirmed in full."""
        trials = self._trials
        has_limit = trials.context.settings.seconds or trials.repro.needs.timeout
        good = next((each.outcome for each in trials.latest.values() if each.outcome.kind == "ok"), None)
        if has_limit or not good or not self.hunt.example or self.hunt.example.kind != "hang":
            return trials
        return trials.changed(seconds=min(DEFAULT_SECONDS, max(20, 10 * math.ceil(good.seconds / 3))))

    def _holds_up(self, change: Change) -> bool:
        """Sees that each side has run twice in fresh processes. A hang is sat out once, with the full limit."""
        self._note(f"Confirming {self._envs[change.before].version} and {self._envs[change.after].version}.")
        sides = self._sides()
        for position in (change.before, change.after):
            repeat = max(self._trials.context.settings.repeat, 1 if self._outcome(position).kind == "hang" else 2)
            self._trials.changed(fresh=True, repeat=repeat).again(self._envs[position])
        return self._sides() == sides

    def _transition(self, change: Change) -> Transition:
        before, after, hunt = self._trial(change.before), self._trial(change.after), change.hunt
        failing = before if hunt.side_of(before.outcomes) is Side.BAD else after
        missing = (each for each in self._supply.known if before.env.version < each < after.env.version)
        untested = dict.fromkeys(missing, f"not among the {self._supply}") | {
            self._envs[at].version: describe(self._outcome(at)) for at in range(change.before + 1, change.after)
        }
        check = CrossCheck(self._trials.changed(fresh=True), self._supply, lambda trial: hunt.side_of(trial.outcomes))
        return Transition(
            before,
            after,
            change.kind,
            hunt,
            hunt.view(hunt.telling(failing.outcomes)),
            check.cause(before, after),
            dict(sorted(untested.items())),
            flaky=len({hunt.side(each) for each in failing.outcomes}) > 1,
        )

    def _why_not(self, oldest: int, newest: int) -> str:
        sides, every = self._sides(), "To run every release in the range, use --all."
        if lacks_api(self._outcome(oldest)):
            every += (
                f" If the error on {self._envs[oldest].version} is no missing API but the failure, name it with --bad."
            )
        told = sorted(position for position, side in sides.items() if side.conclusive)
        if not told or (told[0], told[-1]) == (oldest, newest):
            return f"{'The ends agree' if told else 'Neither end can tell'}:\n{self._both(oldest, newest)}\n{every}"
        verb = "fails" if sides[told[0]] is Side.BAD else "passes"
        span = f"from {self._envs[told[0]].version} to {self._envs[told[-1]].version}"
        found = f"No change found: the script {verb} wherever it was tried and could tell, {span}."
        return f"{found}\n{self._both(oldest, newest)}\n{every}"

    def _both(self, oldest: int, newest: int) -> str:
        return "\n".join(f"  {self._envs[at].version}: {_with_output(self._outcome(at))}" for at in (oldest, newest))

    def _sides(self) -> dict[int, Side]:
        latest = self._trials.latest
        return {at: self.hunt.side_of(latest[env].outcomes) for at, env in enumerate(self._envs) if env in latest}

    def _trial(self, position: int) -> Trial:
        return self._trials.get(self._envs[position])

    def _outcome(self, position: int) -> Outcome:
        return self._trial(position).outcome


def _left(steps: int) -> str:
    return f"about {count(steps, 'step')} left" if steps else "no steps left"


def _with_output(outcome: Outcome) -> str:
    """An exit status alone says too little."""
    last = outcome.output.strip().rpartition("\n")[2] if outcome.type == "SystemExit" else ""
    return describe(outcome) + (f" ({one_line(last, 160)})" if last else "")

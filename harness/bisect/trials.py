"""Runs the script on one build after another, and remembers what came of each."""

from dataclasses import dataclass, field, replace

from harness.catalog.subject import Subject
from harness.core.builds import EnvId, Manifest
from harness.core.outcome import Outcome, not_run, worst
from harness.measure.context import MeasureContext
from harness.measure.measurer import Measurer
from harness.util.errors import InstallError, NoRoomError, UnavailableError, UnreachableError


@dataclass(frozen=True)
class Trial:
    """`outcomes` has more than one entry if repeated runs disagreed. Without a manifest, nothing was installed."""

    env: EnvId
    outcomes: tuple[Outcome, ...]
    manifest: Manifest | None = None

    @property
    def outcome(self) -> Outcome:
        return worst(self.outcomes)


@dataclass(frozen=True)
class Trials:
    """`latest` is shared by the copies that `changed` makes."""

    context: MeasureContext
    repro: Subject
    latest: dict[EnvId, Trial] = field(default_factory=dict)

    def changed(self, **settings: object) -> "Trials":
        return replace(self, context=self.context.with_settings(**settings))

    def get(self, env: EnvId) -> Trial:
        return self.latest.get(env) or self.again(env)

    def again(self, env: EnvId) -> Trial:
        self.latest[env] = self.run(env, any_python=True)
        return self.latest[env]

    def is_cheap(self, env: EnvId) -> bool:
        return self.context.provider.is_installed(env) or Measurer(self.context, env).is_answered(self.repro)

    def run(self, env: EnvId, any_python: bool = False) -> Trial:
        """A build that cannot be had is a trial that tells nothing. Only a full cache stops the search."""
        try:
            with Measurer(self.context, env) as measurer:
                measurer.prepare([self.repro])
                cell = measurer.measure(self.repro)
                ran = cell.outcome.kind != "not-run"
                return Trial(env, cell.outcomes, measurer.manifest_for(self.repro) if ran else measurer.manifest)
        except NoRoomError as error:
            raise NoRoomError(f"{env} {error}") from None
        except (InstallError, UnavailableError, UnreachableError) as error:
            if any_python and env.python and not isinstance(error, InstallError):
                return self.run(replace(env, python=""))
            return Trial(env, (not_run(str(error)),))

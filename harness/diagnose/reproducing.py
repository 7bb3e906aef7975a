"""The command that gives a user's error."""

from packaging.version import Version

from harness.core.builds import EnvId
from harness.history.known import KnownError, KnownRepro
from harness.util.text import command_line


def reproducing_command(repro: KnownRepro, error: KnownError, yours: list[Version]) -> str:
    """On the release nearest to the user's that was measured to give it, or else on the newest."""
    environments = [EnvId.parse(env) for env in error.environments]
    if not environments:
        return command_line(["torch-repro", "run", repro.id, "--python", "python"])
    nearest = min(reversed(environments), key=lambda env: _distance(env.version, yours))
    return command_line(["torch-repro", "run", repro.id, "--env", str(nearest)])


def _distance(release: Version, yours: list[Version]) -> int:
    return min((abs(_place(release) - _place(version)) for version in yours), default=0)


def _place(version: Version) -> int:
    """On a scale on which patches lie closer together than minor releases, and those closer than major ones."""
    return version.major * 10_000 + version.minor * 100 + version.micro

"""Which builds on the indexes have no column in the table."""

from collections.abc import Iterator, Sequence

from packaging.version import Version

from harness.core.builds import Column, EnvId
from harness.core.torch_facts import OLDEST_RELEASE
from harness.environments.pythons import ranked
from harness.environments.sources import Sources
from harness.util.errors import UnreachableError


def missing_releases(sources: Sources, builds: Sequence[str], columns: Sequence[Column], gpu: bool) -> list[EnvId]:
    measured = {column.env for column in columns if bool(column.gpu) == gpu}
    offered = (EnvId(version, build) for build in builds for version in _offered(sources, build, nightly=False))
    return sorted({env for env in offered if not env.version.is_prerelease and str(env) not in measured})


def newest_nightly(sources: Sources, build: str) -> EnvId | None:
    versions = list(_offered(sources, build, nightly=True))
    return EnvId(max(versions, key=lambda each: (each.dev or 0, each)), build) if versions else None


def _offered(sources: Sources, build: str, nightly: bool) -> Iterator[Version]:
    answers = [sources.offers(source, build, nightly) for source in sources.for_build(build, nightly)]
    if not any(answers) and None in answers:
        raise UnreachableError(f"No source of {build} {'nightlies' if nightly else 'releases'} can be reached.")
    for offers in filter(None, answers):
        yield from (version for version, pythons in offers.items() if version >= OLDEST_RELEASE and ranked(pythons))

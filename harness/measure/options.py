"""The options of every command that runs scripts, as the user typed them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from harness.catalog.metadata import LONGEST_TIMEOUT, check_variable_name
from harness.catalog.workspace import Workspace
from harness.environments.cache import Cache
from harness.environments.layers import parse_with
from harness.environments.provider import Provider
from harness.environments.settings import parse_size
from harness.environments.sources import Sources
from harness.execution.sandbox import bubblewrap
from harness.measure.context import MeasureContext
from harness.measure.settings import DEFAULT_MEMORY, Settings, default_jobs
from harness.results.published import Published
from harness.util.errors import InputError
from harness.util.progress import Progress
from harness.util.text import without_credentials

_SECRET_NAME = re.compile(r"\w*(TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|_KEY)\w*", re.IGNORECASE)


@dataclass(frozen=True)
class MeasureOptions:
    """Each field is the flag of the same name."""

    repros: Path | None = None
    matrix: Path | None = None
    source: str | None = None
    index: str | None = None
    cache_size: str | None = None
    timeout: float | None = None
    memory: str | None = None
    setenv: Sequence[str] = ()
    with_: Sequence[str] = ()
    sandbox: bool = False
    repeat: int = 1
    rerun: bool = False
    fresh: bool = False
    jobs: int | None = None

    @property
    def workspace(self) -> Workspace:
        return Workspace.find(self.repros, self.matrix)

    def create_context(self, progress: Progress) -> MeasureContext:
        """Raises on a bad option, before anything is installed."""
        settings = self._settings()
        cache = Cache.configured(self.cache_size)
        sources = Sources(cache, progress, self.source, self.index)
        published = Published(self.workspace.results)
        provider = Provider(cache, sources, progress, published.pins)
        return MeasureContext(provider, settings)

    def words(self) -> list[str]:
        """The flags that can change a result, for a command that repeats it. It may get pasted, so no secrets."""
        words = []
        if self.repros:
            words += ["--repros", str(self.repros)]
        if self.source:
            words += ["--source", self.source]
        if self.index:
            words += ["--index", without_credentials(self.index)]
        if self.timeout:
            words += ["--timeout", f"{self.timeout:g}"]
        if self.memory:
            words += ["--memory", self.memory]
        if self.repeat > 1:
            words += ["--repeat", str(self.repeat)]
        for variable in self.setenv:
            words += ["--setenv", _without_secret_value(variable)]
        for requirement in self.with_:
            words += ["--with", without_credentials(requirement)]
        if self.sandbox:
            words.append("--sandbox")
        return words

    def _settings(self) -> Settings:
        if self.timeout is not None and not 0 < self.timeout <= LONGEST_TIMEOUT:
            raise InputError(f"--timeout {self.timeout}: give a number of seconds, above 0 and up to 86400.")
        if self.sandbox:
            bubblewrap()
        return Settings(
            seconds=self.timeout,
            memory=parse_size(self.memory, "--memory") if self.memory else DEFAULT_MEMORY,
            variables=_parse_variables(self.setenv),
            requirements=tuple(parse_with(text) for text in self.with_),
            sandbox=self.sandbox,
            fresh=self.fresh,
            rerun=self.rerun,
            repeat=self.repeat,
            jobs=self.jobs or default_jobs(),
        )


def _parse_variables(texts: Sequence[str]) -> dict[str, str]:
    """Each is NAME=VALUE, or a NAME whose value is the user's own."""
    variables = {}
    for text in texts:
        name, equals_sign, value = text.partition("=")
        try:
            check_variable_name(name)
        except ValueError as error:
            raise InputError(f"--setenv: {error}") from None
        if not equals_sign and name not in os.environ:
            raise InputError(f"--setenv: {name} is not set here. Write {name}=VALUE.")
        variables[name] = value if equals_sign else os.environ[name]
    return variables


def _without_secret_value(variable: str) -> str:
    name = variable.partition("=")[0]
    return name if _SECRET_NAME.fullmatch(name) else variable

"""Conditions on an environment, as `when` and `requires` state them. Each takes one value or a list of alternatives."""

from collections.abc import Iterator
from typing import Annotated, Literal

from packaging.version import Version
from pydantic import AfterValidator, BeforeValidator

from harness.core.builds import Column, Manifest
from harness.core.versions import check_python_range, check_torch_range, in_ranges, parse_build
from harness.util.record import Record
from harness.util.yamlfile import Text, as_list, as_lower, as_version

Listed = BeforeValidator(as_list)
TorchRange = Annotated[str, BeforeValidator(as_version), AfterValidator(check_torch_range)]
PythonRange = Annotated[str, BeforeValidator(as_version), AfterValidator(check_python_range)]
Build = Annotated[Text, AfterValidator(parse_build)]
System = Annotated[Literal["linux", "macos", "windows"], BeforeValidator(as_lower)]
Source = Annotated[Literal["pytorch", "pypi", "conda-forge", "custom", "local"], BeforeValidator(as_lower)]


class When(Record):
    torch: Annotated[tuple[TorchRange, ...], Listed] = ()
    python: Annotated[tuple[PythonRange, ...], Listed] = ()
    build: Annotated[tuple[Build, ...], Listed] = ()
    platform: Annotated[tuple[System, ...], Listed] = ()
    source: Annotated[tuple[Source, ...], Listed] = ()
    gpu: bool | None = None

    def holds(self, column: Column) -> bool:
        return not any(self._unmet(column))

    def _unmet(self, column: Column) -> Iterator[str]:
        if self.torch and not in_ranges(column.version, self.torch):
            yield f"torch {' or '.join(self.torch)}"
        # A build that could not be installed has no Python.
        if self.python and not (column.python and in_ranges(Version(column.python), self.python)):
            yield f"Python {' or '.join(self.python)}"
        if self.build and not any(map(column.is_build, self.build)):
            yield f"a {' or '.join(self.build)} build"
        if self.platform and column.platform.partition("-")[0] not in self.platform:
            yield " or ".join(self.platform)
        if self.source and column.source not in self.source:
            yield f"a build from {' or '.join(self.source)}"
        if self.gpu is not None and self.gpu != bool(column.gpu):
            yield "a GPU" if self.gpu else "a machine without a GPU"


class Requires(When):
    compiler: bool = False
    modules: Annotated[tuple[Text, ...], Listed] = ()

    @property
    def special_machine(self) -> str | None:
        """What it needs that an ordinary Linux machine lacks. Such a failure may be catalogued on a report's word."""
        if self.gpu:
            return "a GPU"
        return " or ".join(self.platform) if self.platform and "linux" not in self.platform else None

    def unmet_in(self, column: Column) -> str | None:
        return next((f"needs {each}" for each in self._unmet(column)), None)

    def obstacle(self, manifest: Manifest) -> str | None:
        """Why the script cannot run there at all."""
        unmet = [*self._unmet(manifest.column), *(name for name in self.modules if name not in manifest.modules)]
        if self.compiler and not manifest.setup.compiler:
            unmet.append("a C++ compiler")
        return f"needs {unmet[0]}" if unmet else None

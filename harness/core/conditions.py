"""Conditions on an environment, as `when` and `requires` state them. Each takes one value or a list of alternatives."""

from collections.abc import Iterator
from typing import Annotated, Literal

from packaging.version import Version
from pydantic import AfterValidator, BeforeValidator

from harness.core.builds import Column, Manifest
from harness.core.versions import check_python_range, check_torch_range, in_ranges, parse_build
from harness.util.record import Record
from harness.util.yaml_types import Listed, Text, VersionText, as_lower

TorchRange = Annotated[VersionText, AfterValidator(check_torch_range)]
PythonRange = Annotated[VersionText, AfterValidator(check_python_range)]
BuildName = Annotated[Text, AfterValidator(parse_build)]
SystemName = Annotated[Literal["linux", "macos", "windows"], BeforeValidator(as_lower)]
# The label of each source in environments/sources.py, and `local` for --python.
SourceLabel = Annotated[Literal["pytorch", "pypi", "conda-forge", "custom", "local"], BeforeValidator(as_lower)]


class When(Record):
    """Where a rule applies. All that is given must hold."""

    torch: Annotated[tuple[TorchRange, ...], Listed] = ()
    python: Annotated[tuple[PythonRange, ...], Listed] = ()
    build: Annotated[tuple[BuildName, ...], Listed] = ()
    platform: Annotated[tuple[SystemName, ...], Listed] = ()
    source: Annotated[tuple[SourceLabel, ...], Listed] = ()
    gpu: bool | None = None

    def holds(self, column: Column) -> bool:
        return not any(self._unmet(column))

    def _unmet(self, column: Column) -> Iterator[str]:
        """What the column lacks, in words that can follow "needs"."""
        if self.torch and not in_ranges(column.version, self.torch):
            yield f"torch {' or '.join(self.torch)}"
        if self.python and not self._has_python(column):
            yield f"Python {' or '.join(self.python)}"
        if self.build and not any(column.is_build(build) for build in self.build):
            yield f"a {' or '.join(self.build)} build"
        if self.platform and column.system not in self.platform:
            yield " or ".join(self.platform)
        if self.source and column.source not in self.source:
            yield f"a build from {' or '.join(self.source)}"
        if self.gpu is not None and self.gpu != bool(column.gpu):
            yield "a GPU" if self.gpu else "a machine without a GPU"

    def _has_python(self, column: Column) -> bool:
        # A build that could not be installed has no Python.
        return bool(column.python) and in_ranges(Version(column.python), self.python)


class Requires(When):
    """Where a script can run at all."""

    compiler: bool = False
    modules: Annotated[tuple[Text, ...], Listed] = ()

    @property
    def special_machine(self) -> str | None:
        """What it needs that an ordinary Linux machine lacks. Such a failure may be catalogued on a report's word."""
        if self.gpu:
            return "a GPU"
        if self.platform and "linux" not in self.platform:
            return " or ".join(self.platform)
        return None

    def unmet_in(self, column: Column) -> str | None:
        """Why the script cannot run there, as far as a column tells."""
        unmet = list(self._unmet(column))
        return f"needs {unmet[0]}" if unmet else None

    def obstacle(self, manifest: Manifest) -> str | None:
        """Why the script cannot run in that environment."""
        if unmet := self.unmet_in(manifest.column):
            return unmet
        for module in self.modules:
            if module not in manifest.modules:
                return f"needs {module}"
        if self.compiler and not manifest.setup.compiler:
            return "needs a C++ compiler"
        compiles = self.compiler or "triton" in self.modules
        if compiles and any(" " in folder for folder in manifest.site):
            # Inductor, Triton and cpp_extension split their compiler's arguments at spaces.
            return "needs torch in a folder whose path has no space"
        return None

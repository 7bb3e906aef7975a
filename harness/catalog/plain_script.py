"""A user's own script, which runs among the user's files."""

import ast
import os
import sys
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from harness.catalog import syntax
from harness.catalog.script import Script
from harness.catalog.uncalled_tests import only_defines_tests
from harness.core.torch_facts import TORCH_PACKAGES
from harness.util.files import digest

# A fork has these imported already, so it would miss a local module of the same name.
_PRELOADED_MODULES = frozenset([*sys.stdlib_module_names, *TORCH_PACKAGES, "numpy"])


@dataclass(frozen=True)
class PlainScript(Script):
    """Which files belong to it is known only from a run, so its digests cover none."""

    # Where `python script.py` would have been typed.
    working_folder: Path = field(default_factory=Path.cwd)

    @property
    def companions(self) -> tuple[Path, ...]:
        return ()

    @property
    def has_local_modules(self) -> bool:
        return bool(self._local_modules)

    @cached_property
    def is_test_file(self) -> bool:
        """Python would run none of its tests, so pytest has to."""
        return self.path.suffix == ".py" and only_defines_tests(self.tree, self.path.stem)

    @cached_property
    def exact_digest(self) -> str:
        """With the folders that the script can see, and the modules beside it that take the place of others."""
        return digest([self.source, self.path, self.working_folder, self._local_modules])

    @cached_property
    def _local_modules(self) -> list[str]:
        names = set(_PRELOADED_MODULES)
        for node in ast.walk(self.tree):
            names.update(name.partition(".")[0] for name in syntax.imported_by(node))
        folder = self.path.resolve().parent
        return sorted(name for name in names if _has_module(folder, name))


def _has_module(folder: Path, name: str) -> bool:
    # Not pathlib, which is slow for hundreds of names, and raises on one that is too long to be a file's.
    stem = os.path.join(folder, name)
    return os.path.exists(f"{stem}.py") or os.path.exists(os.path.join(stem, "__init__.py"))

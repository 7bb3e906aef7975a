"""The Python code of torch and torchvision in one environment, and what its names refer to."""

import ast
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from harness.core.torch_facts import TORCH_PACKAGES
from harness.explain.outline import Outline, Unit
from harness.explain.statements import dotted_names

# In place of a unit's key, it stands for the file itself.
WHOLE_FILE = "<file>"
_MOST_IMPORTS_FOLLOWED = 4


class UnitId(NamedTuple):
    """Names one unit, or a whole file, in either build."""

    # Relative to site-packages.
    file: str
    key: str

    def __str__(self) -> str:
        return f"{self.file}: {self.key}"

    @property
    def is_whole_file(self) -> bool:
        return self.key == WHOLE_FILE

    @property
    def module(self) -> str:
        return self.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")

    @property
    def short_name(self) -> str:
        """Without its class, as a traceback shows it."""
        return self.key.rpartition(".")[2]

    def in_same_file(self, key: str) -> "UnitId":
        return UnitId(self.file, key)


def group_by_file(unit_ids: Iterable[UnitId]) -> dict[str, list[UnitId]]:
    groups: dict[str, list[UnitId]] = {}
    for unit_id in unit_ids:
        groups.setdefault(unit_id.file, []).append(unit_id)
    return groups


def is_torch_file(file: str) -> bool:
    """`file` is relative to site-packages."""
    return file.partition("/")[0] in TORCH_PACKAGES


class InstalledCode:
    """Reads each file under one site-packages folder when it is first needed."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.outline = cache(self._read_outline)
        self.is_named_natively = cache(self._search_native_library)
        self._file_of = cache(self._find_module_file)

    def unit(self, unit_id: UnitId) -> Unit | None:
        return self.outline(unit_id.file).units.get(unit_id.key)

    def units(self, unit_id: UnitId) -> list[Unit]:
        """All of a whole file's. Otherwise the one, if this build has it."""
        if unit_id.is_whole_file:
            return list(self.outline(unit_id.file).units.values())
        unit = self.unit(unit_id)
        return [unit] if unit else []

    def has(self, unit_id: UnitId) -> bool:
        if unit_id.is_whole_file:
            return self.has_file(unit_id.file)
        return self.unit(unit_id) is not None

    def has_file(self, file: str) -> bool:
        return self.outline(file).exists

    def has_class(self, unit_id: UnitId) -> bool:
        unit = self.unit(unit_id)
        return unit is not None and unit.is_class

    def id_at(self, path: str, line: int) -> UnitId | None:
        """The innermost unit on that line. None outside torch and torchvision."""
        full_path = self.root / path
        if not full_path.is_relative_to(self.root):
            return None
        file = full_path.relative_to(self.root).as_posix()
        if not is_torch_file(file):
            return None
        unit = self.outline(file).unit_at(line)
        return UnitId(file, unit.key) if unit else None

    def resolve(self, dotted: str, imports_left: int = _MOST_IMPORTS_FOLLOWED) -> Iterator[UnitId]:
        """Each file that the name leads through, and each unit, following imports to where it is defined."""
        parts = dotted.split(".")
        files = self._files_along(parts)
        for file in files:
            yield UnitId(file, WHOLE_FILE)
        attributes = parts[len(files) :]
        if files and attributes:
            yield from self._resolve_in_file(files[-1], attributes, imports_left)

    def references(self, unit_id: UnitId) -> Iterator[UnitId]:
        """What a unit names, in its own file or through its file's imports."""
        nodes = self._nodes(unit_id)
        for imported in set(_imported_names(unit_id.file, nodes)):
            yield from self.resolve(imported)
        for dotted in dotted_names(nodes):
            yield from self._resolve_global(unit_id.file, dotted)

    def statements_filling(self, unit_id: UnitId) -> list[UnitId]:
        """Those of its file that may add to a table or change an object, such as `table[key] = value`."""
        keys = self.outline(unit_id.file).fillers.get(unit_id.key, [])
        return [unit_id.in_same_file(key) for key in keys]

    def attributes_set_by(self, unit_id: UnitId) -> set[str]:
        attributes = set()
        for node in self._nodes(unit_id):
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
                attributes.add(node.attr)
        return attributes

    def _files_along(self, parts: list[str]) -> list[str]:
        """The files of `a`, `a.b` and so on, for as long as those are modules."""
        files = []
        for length in range(1, len(parts) + 1):
            file = self._file_of(".".join(parts[:length]))
            if file is None:
                break
            files.append(file)
        return files

    def _resolve_in_file(self, file: str, attributes: list[str], imports_left: int) -> Iterator[UnitId]:
        top_level_key = attributes[0]
        member_key = ".".join(attributes[:2])
        for key in (top_level_key, member_key):
            unit = self.unit(UnitId(file, key))
            if unit is None:
                continue
            yield UnitId(file, key)
            if unit.is_import and imports_left:
                for imported in _imported_names(file, unit.statements):
                    yield from self.resolve(".".join([imported, *attributes[1:]]), imports_left - 1)

    def _resolve_global(self, file: str, dotted: str) -> Iterator[UnitId]:
        """Where a name leads when the code of that file uses it."""
        name, *attributes = dotted.split(".")
        unit = self.unit(UnitId(file, name))
        if unit is None:
            return
        yield UnitId(file, name)
        if unit.is_import:
            for imported in _imported_names(file, unit.statements):
                yield from self.resolve(".".join([imported, *attributes]))

    def _nodes(self, unit_id: UnitId) -> list[ast.AST]:
        nodes: list[ast.AST] = []
        for unit in self.units(unit_id):
            nodes.extend(unit.walk())
        return nodes

    def _read_outline(self, file: str) -> Outline:
        return Outline(self.root / file)

    def _search_native_library(self, name: str) -> bool:
        """Whether torch's Python bindings hold the name as a C string."""
        c_string = f"{name}\0".encode()
        libraries = self.root.glob("torch/lib/*torch_python*")
        return any(c_string in library.read_bytes() for library in libraries)

    def _find_module_file(self, module: str) -> str | None:
        stem = module.replace(".", "/")
        if not is_torch_file(stem):
            return None
        for file in (f"{stem}/__init__.py", f"{stem}.py"):
            if (self.root / file).is_file():
                return file
        return None


def _imported_names(file: str, nodes: Iterable[ast.AST]) -> Iterator[str]:
    """The absolute dotted names that the imports among these nodes of that file load."""
    for node in nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                yield alias.name
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield ".".join([*_absolute_module(file, node), alias.name])


def _absolute_module(file: str, node: ast.ImportFrom) -> list[str]:
    parts = file.split("/")[: -node.level] if node.level else []
    if node.module:
        parts.append(node.module)
    return parts

"""Imports a slow module ahead of time, and keeps it out of sight until a script imports it.

The harness only guesses which scripts will. If `revealed` is never reported the guess was wrong, and the harness
throws that run away and repeats it without the module.
"""

from __future__ import annotations

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import ModuleType
    from typing import Any

    from runner import Channel


class HiddenImport:
    """A finder and loader of modules that are already loaded."""

    def __init__(self, target: str, channel: Channel) -> None:
        self._target = target
        self._channel = channel
        loaded_before = set(sys.modules)
        events_before = len(channel.waiting)
        __import__(target)
        # The target and all that it brought in, until they are revealed.
        self._modules = {name: module for name, module in sys.modules.items() if name not in loaded_before}
        # The import's warnings are held back too.
        self._events = [*channel.waiting[events_before:], {"event": "revealed"}]
        del channel.waiting[events_before:]
        # The modules that were attributes of a package that stays in sight.
        self._detached: set[str] = set()

    def hide(self) -> None:
        if self._target not in self._modules:
            # torch itself had imported it, so there is nothing to hide.
            self._channel.waiting += self._events
            return
        for name in self._modules:
            del sys.modules[name]
            self._detach_from_parent(name)
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        real_spec = getattr(self._modules.get(name), "__spec__", None)
        if real_spec is None:
            return None
        # This is importlib.machinery.ModuleSpec, which the script must not find imported.
        spec_class = type(real_spec)
        spec = spec_class(name, self, origin=real_spec.origin)
        spec.submodule_search_locations = real_spec.submodule_search_locations
        return spec

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        """The import system takes whatever stands in sys.modules afterwards, so the placeholder is dropped."""
        if module.__name__ != self._target:
            # The script wants something that the target brought in, which says nothing about the target.
            dependencies = [name for name in self._modules if not self._is_part_of_target(name)]
            self._reveal(dependencies)
            return
        self._reveal(list(self._modules))
        sys.meta_path.remove(self)
        for event in self._events:
            self._channel.send(event)

    def _is_part_of_target(self, name: str) -> bool:
        return name == self._target or name.startswith(f"{self._target}.")

    def _detach_from_parent(self, name: str) -> None:
        parent, _, child = name.rpartition(".")
        if parent in self._modules:
            return
        # Not getattr(parent, child), which can itself import the module.
        attributes = getattr(sys.modules.get(parent), "__dict__", {})
        if attributes.get(child) is self._modules[name]:
            del attributes[child]
            self._detached.add(name)

    def _reveal(self, names: list[str]) -> None:
        for name in names:
            module = self._modules.pop(name)
            sys.modules[name] = module
            if name in self._detached:
                parent, _, child = name.rpartition(".")
                setattr(sys.modules[parent], child, module)

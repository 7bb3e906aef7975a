"""Everything that a native call's effect may depend on, as one key that is the same in any build."""

from __future__ import annotations

import weakref
from collections import Counter
from typing import Any, NamedTuple

from call_values import OpaqueError, digest, tensors_in
from native_functions import BACKWARD, find


class _Derivation(NamedTuple):
    """How a tensor that needs a gradient was made. `backward` depends on that, and not only on its values."""

    tensor: Any
    # That of the call that made it. Empty if that call has none.
    key: str
    # Weak references to the tensors whose `grad` it fills, by their ids.
    leaves: dict[int, Any]


class CallInputs:
    """Makes keys, and keeps what it needs for them from call to call."""

    def __init__(self, setting_getters: list[str]) -> None:
        self._setting_getters = [find(name) for name in setting_getters]
        self._derivations: dict[int, _Derivation] = {}
        self._occurrences: Counter[str] = Counter()

    def key(self, name: str, arguments: Any) -> str:
        """Raises OpaqueError if two builds' arguments could not be compared."""
        settings = [getter() for getter in self._setting_getters if getter]
        derivations = [self._derivation_key(tensor) for tensor in tensors_in(arguments)]
        inputs = digest([name, arguments, self._gradients(name, arguments), derivations, settings])
        self._occurrences[inputs] += 1
        return f"{inputs}-{self._occurrences[inputs]}"

    def changeable(self, name: str, arguments: Any) -> list[Any]:
        """The tensors that a call may write to."""
        return tensors_in([arguments, self._gradients(name, arguments)])

    def note_results(self, key: str, arguments: Any, results: list[Any]) -> None:
        derived = [tensor for tensor in results if tensor.requires_grad]
        if not derived or not find("torch._C.is_grad_enabled")():
            return
        leaves = self._leaves_behind(arguments)
        for tensor in derived:
            is_leaf = not leaves or id(tensor) in leaves
            if not is_leaf:
                self._derivations[id(tensor)] = _Derivation(weakref.ref(tensor), key, leaves)

    def _derivation(self, tensor: Any) -> _Derivation | None:
        found = self._derivations.get(id(tensor))
        return found if found and found.tensor() is tensor else None

    def _derivation_key(self, tensor: Any) -> str:
        derivation = self._derivation(tensor)
        if derivation and derivation.key:
            return derivation.key
        if derivation or not tensor.is_leaf:
            raise OpaqueError("a tensor of unknown derivation")
        return "leaf"

    def _leaves_behind(self, arguments: Any) -> dict[int, Any]:
        leaves = {}
        for tensor in tensors_in(arguments):
            if derivation := self._derivation(tensor):
                leaves.update(derivation.leaves)
            elif tensor.requires_grad:
                leaves[id(tensor)] = weakref.ref(tensor)
        return leaves

    def _gradients(self, name: str, arguments: Any) -> list[Any]:
        if name != BACKWARD:
            return []
        leaves = [reference() for reference in self._leaves_behind(arguments).values()]
        return [leaf.grad for leaf in leaves if leaf is not None and leaf.is_leaf]

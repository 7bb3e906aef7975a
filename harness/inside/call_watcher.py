"""Notes the native calls that a script makes, and can give them the effects that they had in another build.

Each note is a line of JSON with a call's `number` and some of the fields of explain/native_calls.py's NativeCall.
They are written one by one, so that a crash shows in which call it came.
"""

from __future__ import annotations

import builtins
import json
import os
import sys
import threading
import warnings
from contextlib import suppress
from typing import Any, Callable, NamedTuple

import native_functions
from call_inputs import CallInputs
from call_values import digest, overwrite, pack, tensors_in, unpack
from native_functions import find

_MOST_CALLS = 20_000
# The harness reads 16 MB of notes.
_MOST_PACKED_CHARACTERS = 8_000_000
_MOST_PACKED_ELEMENTS = 200_000


class _Effect(NamedTuple):
    """What a call did."""

    result: Any
    error: Exception | None
    # The tensors that it returned or may have written to.
    tensors: list[Any]
    # The name of each one's category, and its text.
    warned: list[tuple[str, str]]


class CallWatcher:
    """Watches the outermost native calls of the script's own thread. The plan is explain/plans.py's WatchCalls."""

    def __init__(self, plan: dict[str, Any], note: Callable[[str], None]) -> None:
        self._plan = plan
        self._write_note = note
        self._inputs = CallInputs(plan["setting_getters"])
        self._generator = find("torch.default_generator")
        self._thread = (os.getpid(), threading.get_ident())
        self._is_busy = False
        self._number = 0
        self._packed_characters = 0
        # These two are of the present call.
        self._ran_python = False
        self._warned: list[tuple[str, str]] = []

    def start(self) -> None:
        if self._generator:
            self._generator.manual_seed(0)
        if tensor_class := find("torch.Tensor"):
            tensor_class.__repr__ = self._unwatched(tensor_class.__repr__)
            tensor_class.__format__ = self._unwatched(tensor_class.__format__)
        self._collect_warnings()
        native_functions.wrap_all(self._plan["namespaces"], self._watched)

    def _watched(self, name: str, function: Any) -> Any:
        if name in self._plan["unwatched"]:
            return function

        def watch(*args: Any, **kwargs: Any) -> Any:
            return self._watch(name, function, args, kwargs)

        return self._outside_other_calls(function, watch)

    def _unwatched(self, function: Any) -> Any:
        """Printing a tensor runs many operators, none of which the script asked for."""
        return self._outside_other_calls(function, function)

    def _outside_other_calls(self, function: Any, replacement: Any) -> Any:
        def wrapper(*args: Any, **kwargs: Any) -> Any:
            is_elsewhere = (os.getpid(), threading.get_ident()) != self._thread
            if self._is_busy or is_elsewhere or self._number >= _MOST_CALLS:
                return function(*args, **kwargs)
            self._is_busy = True
            try:
                return replacement(*args, **kwargs)
            finally:
                self._is_busy = False

        wrapper.__name__ = getattr(function, "__name__", "wrapper")
        return wrapper

    def _watch(self, name: str, function: Any, args: Any, kwargs: Any) -> Any:
        arguments = [args, kwargs]
        key = _or_empty(self._inputs.key, name, arguments)
        self._number += 1
        self._note(name=name, key=key, is_operator=_is_operator(name))
        random_state = self._random_state()
        effect = self._call(function, args, kwargs)
        self._note(ended=True)
        key = self._completed(key, random_state)
        self._clear_if_uninitialised(name, effect.result)
        self._inputs.note_results(key, arguments, effect.tensors)
        effect = effect._replace(tensors=[*effect.tensors, *self._inputs.changeable(name, arguments)])
        effect = self._note_or_replace(key, effect)
        if effect.error:
            raise effect.error
        return effect.result

    def _completed(self, key: str, random_state: str) -> str:
        """With the inputs that only show afterwards. Python code may have read anything."""
        if not key or self._ran_python:
            return ""
        if self._random_state() != random_state:
            return f"{key}-{random_state}"
        return key

    def _call(self, function: Any, args: Any, kwargs: Any) -> _Effect:
        self._warned = []
        self._ran_python = False
        previous = sys.getprofile()
        sys.setprofile(self._notice_python)
        try:
            result = function(*args, **kwargs)
        except Exception as error:
            sys.setprofile(previous)
            return _Effect(None, error, [], list(self._warned))
        sys.setprofile(previous)
        return _Effect(result, None, tensors_in(result), list(self._warned))

    def _notice_python(self, frame: Any, event: str, argument: object) -> None:
        """A kernel or a hook that is written in Python may be what makes the call differ."""
        if event != "call" or frame.f_back.f_code is not self._call.__code__:
            return
        if frame.f_globals is not globals() and frame.f_globals is not vars(warnings):
            self._ran_python = True
            self._note(ran_python=True)

    def _note_or_replace(self, key: str, effect: _Effect) -> _Effect:
        own_digest = key and _or_empty(_effect_digest, effect)
        self._note(key=key, effect=own_digest, summary=_summary(effect))
        other = self._plan["effects"].get(key)
        if other and own_digest not in ("", other["effect"]):
            self._note(replaced=True)
            return _replaced(effect, unpack(other["packed"]))
        if own_digest and self._plan["packs"] and self._packed_characters < _MOST_PACKED_CHARACTERS:
            packed = _or_empty(_packed, effect)
            self._packed_characters += len(packed)
            self._note(packed=packed)
        return effect

    def _clear_if_uninitialised(self, name: str, result: Any) -> None:
        """Whatever was in that memory would count as a difference."""
        if name in self._plan["uninitialised"]:
            with suppress(Exception):
                result.data.zero_()

    def _random_state(self) -> str:
        return _or_empty(digest, self._generator)

    def _collect_warnings(self) -> None:
        show = warnings.showwarning

        def showwarning(message: Any, category: type[Warning], *rest: Any, **named: Any) -> None:
            self._warned.append((category.__name__, str(message)))
            show(message, category, *rest, **named)

        warnings.showwarning = showwarning

    def _note(self, **fields: object) -> None:
        self._write_note(json.dumps({"number": self._number, **fields}))


def _or_empty(function: Callable[..., str], *arguments: object) -> str:
    """Looking at an unusual tensor can fail in any way, and must not fail the script."""
    try:
        return function(*arguments)
    except Exception:
        return ""


def _is_operator(name: str) -> bool:
    schemas_of = find("torch._C._jit_get_schemas_for_operator")
    return bool(schemas_of and schemas_of(f"aten::{name}"))


def _summary(effect: _Effect) -> str:
    if effect.error:
        return f"raises {type(effect.error).__name__}"
    return "warns" if effect.warned else "returns"


def _untensored(effect: _Effect) -> dict[str, Any]:
    """All but its tensors."""
    error = effect.error and (type(effect.error).__name__, str(effect.error))
    result = None if tensors_in(effect.result) else effect.result
    return {"result": result, "error": error, "warned": effect.warned}


def _effect_digest(effect: _Effect) -> str:
    return digest([_untensored(effect), effect.tensors])


def _packed(effect: _Effect) -> str:
    if sum(tensor.numel() for tensor in effect.tensors) > _MOST_PACKED_ELEMENTS:
        return ""
    copies = [tensor.detach().clone() for tensor in effect.tensors]
    return pack({**_untensored(effect), "tensors": copies})


def _replaced(own: _Effect, other: dict[str, Any]) -> _Effect:
    """The other build's effect, made to happen here."""
    for category, message in other["warned"]:
        warnings.warn(message, _class_named(category, Warning), stacklevel=1)
    if other["error"]:
        name, message = other["error"]
        return own._replace(error=_class_named(name, RuntimeError)(message))
    if len(own.tensors) == len(other["tensors"]):
        for tensor, values in zip(own.tensors, other["tensors"]):
            overwrite(tensor, values)
    if tensors_in(own.result):
        return own
    return own._replace(result=other["result"], error=None)


def _class_named(name: str, base: type) -> Any:
    return getattr(builtins, name, None) or type(name, (base,), {})

"""What `explain` does in a script's process before the script starts. No file of the environment is changed.

A plan has any of these keys:

    trace      note each function as it first runs
    operators  note ATen's operators, by the `profiler` or, to survive a crash, by a `mode` of the dispatcher
    files      sources to import instead of, or besides, the environment's. Needs a fresh process
    edits      statements to put into modules that are loaded already. Quick but inexact, so only good for searching
"""

from __future__ import annotations

import atexit
import os
import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from types import FrameType
    from typing import Any


def apply_plan(plan: dict[str, Any], notes_path: str) -> None:
    def note(text: str) -> None:
        descriptor = os.open(notes_path, os.O_WRONLY | os.O_CREAT | os.O_APPEND)
        os.write(descriptor, f"{text}\n".encode(errors="replace"))
        os.close(descriptor)

    if "files" in plan:
        sys.meta_path.insert(0, _Overlay(plan["files"]))
    for edit in plan.get("edits", ()):
        _edit(**edit)
    if "trace" in plan:
        _trace(note)
    if "operators" in plan:
        (_profile if plan["operators"] == "profiler" else _dispatch)(note)


# Until runner.py calls the new name.
operate = apply_plan


def _trace(note: Callable[[str], None]) -> None:
    import threading

    # Importing torch runs thousands of functions, and says nothing about this script.
    import_module("torch")
    seen: dict[int, object] = {}

    def called(frame: FrameType, event: str, argument: object) -> None:
        code = frame.f_code
        if id(code) not in seen:
            seen[id(code)] = code
            if code.co_flags & 1 and not _is_importing(frame):
                note(f"{code.co_firstlineno} {code.co_filename}")
            elif code.co_flags & 1:
                del seen[id(code)]

    threading.settrace(called)
    sys.settrace(called)


def _is_importing(frame: FrameType | None) -> bool:
    while frame and not frame.f_code.co_filename.startswith("<frozen importlib"):
        frame = frame.f_back
    return frame is not None


def _profile(note: Callable[[str], None]) -> None:
    profile = import_module("torch.autograd.profiler").profile()
    profile.__enter__()

    @atexit.register
    def report() -> None:
        profile.__exit__(None, None, None)
        for event in profile.function_events:
            if event.name.startswith("aten::") and not (
                event.cpu_parent and event.cpu_parent.name.startswith("aten::")
            ):
                note(event.name)


def _dispatch(note: Callable[[str], None]) -> None:
    def dispatch(_: object, operator: Any, types: object, args: Any = (), kwargs: Any = None) -> Any:
        note("::".join(str(operator).split(".")[:2]))
        return operator(*args, **(kwargs or {}))

    base = import_module("torch.utils._python_dispatch").TorchDispatchMode
    type(base)("Noting", (base,), {"__torch_dispatch__": dispatch})().__enter__()


class _Overlay:
    """A finder and loader. Modules keep their usual paths, because torch tells its own code by them."""

    def __init__(self, files: dict[str, tuple[str, str]]) -> None:
        self.files = files

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        if name not in self.files:
            return None
        return import_module("importlib.util").spec_from_file_location(
            name,
            self.files[name][0],
            loader=self,
            submodule_search_locations=[] if self.files[name][0].endswith("__init__.py") else None,
        )

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: Any) -> None:
        path, source = self.files[module.__spec__.name]
        # TorchScript reads a function's source from there.
        import_module("linecache").cache[path] = (len(source), None, source.splitlines(True), path)
        exec(compile(source, path, "exec", dont_inherit=True), vars(module))


def _edit(module: str, owner: str, name: str, source: str, line: int | None) -> None:
    """With `line`, the function that starts there gets the new code, which reaches everyone who holds it."""
    namespace = vars(import_module(module))
    holder: Any = sys.modules[module]
    for part in filter(None, owner.split(".")):
        holder = getattr(holder, part)
    old = vars(holder).get(name)
    if not source:
        delattr(holder, name)
        return
    made = _made(source, owner, holder, namespace)
    target = next((each for each in _functions(old) if each.__code__.co_firstlineno == line), None) if line else None
    if target and target.__code__.co_freevars == made[name].__code__.co_freevars:
        for part in ("__code__", "__defaults__", "__kwdefaults__"):
            setattr(target, part, getattr(made[name], part))
        return
    for key, value in made.items():
        setattr(holder, key, value)
    if not owner and name in made and callable(old):
        _rebind(name, old, made[name])


def _made(source: str, owner: str, holder: Any, namespace: dict[str, Any]) -> dict[str, Any]:
    """The names that the source binds. A method is compiled in a class of its owner's name, for super()."""
    made: dict[str, Any] = {}
    flags, short = import_module("__future__").annotations.compiler_flag, owner.rpartition(".")[2]
    text = f"class {short}:\n" + "".join(f" {each}" for each in source.splitlines(True)) if owner else source
    exec(compile(text, namespace["__file__"], "exec", flags, dont_inherit=True), namespace, made)
    if not owner:
        return made
    members = {key: value for key, value in vars(made[short]).items() if key not in vars(type("Empty", (), {}))}
    for function in (each for member in members.values() for each in _functions(member)):
        if "__class__" in function.__code__.co_freevars:
            function.__closure__[function.__code__.co_freevars.index("__class__")].cell_contents = holder
    return members


def _functions(value: Any, depth: int = 4) -> Iterator[Any]:
    """The plain functions behind decorators and descriptors."""
    inner = [getattr(value, name, None) for name in ("__func__", "__wrapped__", "fget", "fset")]
    if isinstance(value, type(_edit)):
        yield value
        inner += [cell.cell_contents for cell in value.__closure__ or () if "empty" not in repr(cell)]
    for each in inner if depth else ():
        if each is not None and not isinstance(each, type(sys)):
            yield from _functions(each, depth - 1)


def _rebind(name: str, old: object, new: object) -> None:
    for key, module in list(sys.modules.items()):
        if key.startswith("torch") and getattr(module, "__dict__", {}).get(name) is old:
            vars(module)[name] = new

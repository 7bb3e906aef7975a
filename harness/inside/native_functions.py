"""Finds the native functions through which Python code reaches torch's operators, and puts wrappers in their place.

The names come from core/torch_facts.py. A release that lacks one is no error.
"""

from __future__ import annotations

import sys
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, SimpleNamespace, WrapperDescriptorType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    # From a function's name and the function to what is called instead.
    Wrap = Callable[[str, Any], Any]

BACKWARD = "run_backward"
_NATIVE_METHOD_TYPES = (MethodDescriptorType, WrapperDescriptorType)


def find(dotted: str) -> Any:
    """What a name such as `torch._C._nn` stands for, or None."""
    package, *attributes = dotted.split(".")
    found = sys.modules.get(package)
    for attribute in attributes:
        found = getattr(found, attribute, None)
    return found


def wrap_all(namespaces: list[str], wrap: Wrap) -> None:
    _wrap_functions(namespaces, wrap)
    if tensor_class := find("torch.Tensor"):
        _wrap_methods(tensor_class, wrap)
    if variable_class := find("torch.autograd.Variable"):
        _wrap_engine(variable_class, wrap)
    for name in ("torch._ops.OpOverloadPacket", "torch._ops.OpOverload"):
        if operator_class := find(name):
            _wrap_registered_operators(operator_class, wrap)


def _wrap_functions(namespaces: list[str], wrap: Wrap) -> None:
    wrappers: dict[Any, Any] = {}
    for namespace in map(find, namespaces):
        for name in dir(namespace):
            function = getattr(namespace, name)
            if isinstance(function, BuiltinFunctionType) and not name.startswith("__"):
                wrappers[function] = wrap(name, function)
    _rebind(wrappers)
    # This module looks each function up anew, unless it has one of that name itself.
    if forwarder := find("torch._VF"):
        for function, wrapper in wrappers.items():
            name = function.__name__
            if getattr(forwarder, name, None) is function:
                setattr(forwarder, name, wrapper)


def _rebind(wrappers: dict[Any, Any]) -> None:
    for module_name, module in list(sys.modules.items()):
        if module_name.partition(".")[0] != "torch":
            continue
        namespace = getattr(module, "__dict__", {})
        for name, value in list(namespace.items()):
            if type(value) is BuiltinFunctionType and value in wrappers:
                namespace[name] = wrappers[value]


def _wrap_methods(tensor_class: type, wrap: Wrap) -> None:
    (native_base,) = tensor_class.__bases__
    for name, member in {**vars(native_base), **vars(tensor_class)}.items():
        if isinstance(member, _NATIVE_METHOD_TYPES):
            setattr(tensor_class, name, wrap(member.__name__, member))
        elif isinstance(member, FunctionType):
            _wrap_in_closure(member, wrap)


def _wrap_in_closure(function: FunctionType, wrap: Wrap) -> None:
    """`__pow__` and its like are native methods under a decorator."""
    for cell in function.__closure__ or ():
        if isinstance(cell.cell_contents, _NATIVE_METHOD_TYPES):
            cell.cell_contents = wrap(cell.cell_contents.__name__, cell.cell_contents)


def _wrap_engine(variable_class: Any, wrap: Wrap) -> None:
    engine = variable_class._execution_engine
    methods = {name: getattr(engine, name) for name in dir(engine) if not name.startswith("_")}
    methods[BACKWARD] = wrap(BACKWARD, engine.run_backward)
    variable_class._execution_engine = SimpleNamespace(**methods)


def _wrap_registered_operators(operator_class: Any, wrap: Wrap) -> None:
    """Those of `torch.ops`, each of which keeps its native function in `_op`."""

    def get_wrapped(operator: Any) -> Any:
        function = vars(operator)["_op"]
        # An operator's hash is that of its function, and tables of decompositions hold operators.
        is_for_calling = sys._getframe(1).f_code.co_name == "__call__"
        return wrap(str(operator), function) if is_for_calling else function

    def store(operator: Any, function: Any) -> None:
        vars(operator)["_op"] = function

    operator_class._op = property(get_wrapped, store)

"""The arguments and results of native calls, in a form that can be compared between two builds and handed over."""

from __future__ import annotations

import base64
import ctypes
import hashlib
import pickle
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_PLAIN_TYPES = (type(None), type(Ellipsis), bool, int, float, complex, str, bytes, range, type)
_PRINTABLE_TORCH_TYPES = ("dtype", "device", "layout", "memory_format", "qscheme")
# A subclass of these can keep its values anywhere.
_PLAIN_TENSOR_TYPES = ("Tensor", "Parameter")


class OpaqueError(Exception):
    """Whether this value is the same in two builds cannot be told."""


def digest(value: object) -> str:
    return hashlib.sha256(repr(_description(value)).encode(errors="replace")).hexdigest()[:20]


def is_tensor(value: object) -> bool:
    return isinstance(value, getattr(sys.modules["torch"], "Tensor", ()))


def tensors_in(value: Any) -> list[Any]:
    if is_tensor(value):
        return [value]
    if isinstance(value, dict):
        return tensors_in([value[name] for name in sorted(value)])
    tensors = []
    if isinstance(value, (list, tuple)):
        for element in value:
            tensors += tensors_in(element)
    return tensors


def pack(value: object) -> str:
    return base64.b64encode(pickle.dumps(value, protocol=4)).decode()


def unpack(text: str) -> Any:
    """The text comes from this same script's process in the other build. The harness never unpacks it."""
    return pickle.loads(base64.b64decode(text))


def overwrite(tensor: Any, values: Any) -> None:
    """In place where that is possible, so that its views get the values too. Its place in the graph stays."""
    if digest(tensor.detach().clone()) == digest(values):
        return
    is_alike = (tensor.dtype, tensor.shape) == (values.dtype, values.shape)
    if is_alike and not tensor.is_sparse and 0 not in tensor.stride():
        tensor.data.copy_(values)
    else:
        tensor.data = values


def _description(value: Any) -> object:
    if isinstance(value, _PLAIN_TYPES):
        return value
    if isinstance(value, (list, tuple)):
        return [_description(element) for element in value]
    if isinstance(value, dict):
        return [(name, _description(value[name])) for name in sorted(value)]
    if isinstance(value, slice):
        return "slice", _description([value.start, value.stop, value.step])
    if is_tensor(value):
        return _tensor_description(value)
    return _object_description(value)


def _object_description(value: Any) -> object:
    package = type(value).__module__.partition(".")[0]
    name = type(value).__name__
    if package == "torch" and name in _PRINTABLE_TORCH_TYPES:
        return str(value)
    if package == "torch" and name == "Generator":
        return _description(value.get_state())
    if package == "numpy" and hasattr(value, "tobytes"):
        return value.dtype.str, value.shape, value.strides, _hash(value.tobytes())
    raise OpaqueError(name)


def _tensor_description(tensor: Any) -> object:
    if type(tensor).__name__ not in _PLAIN_TENSOR_TYPES or tensor.is_quantized:
        raise OpaqueError(type(tensor).__name__)
    kind = (str(tensor.dtype), str(tensor.layout), str(tensor.device), tuple(tensor.shape), tensor.requires_grad)
    if tensor.is_meta:
        return kind
    if str(tensor.layout) != "torch.strided":
        return kind, _hash(_bytes_of(tensor.detach().to_dense()))
    return kind, tensor.stride(), _hash(_bytes_of(tensor.detach()))


def _bytes_of(tensor: Any) -> bytes:
    """Not by way of numpy, which may be the very thing that is broken."""
    packed = tensor.resolve_conj().resolve_neg().cpu().contiguous()
    length = packed.numel() * packed.element_size()
    address = packed.data_ptr()
    if length and not address:
        raise OpaqueError("a tensor without memory")
    return ctypes.string_at(address, length)


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()

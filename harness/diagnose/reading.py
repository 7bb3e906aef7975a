"""MachineLock a file of any size, in whatever encoding a shell saved it, into passages of bounded size."""

import codecs
import re
from collections.abc import Iterator
from typing import BinaryIO

from harness.diagnose.cleaning import clean
from harness.diagnose.passage import Passage
from harness.util.errors import InputError

_BLOCK, _SAMPLE = 2**20, 2**13
# What a passage repeats of its neighbours: a long traceback before a message, and a long list of keys after it.
_BEHIND, _AHEAD = 2**16, 2**15
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_PACKED = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"\x89PNG", b"\xff\xd8\xff", b"%PDF-")
_CONTROL = re.compile("[\x00-\x06\x0e-\x1a\x1c-\x1f]")
_MOST_CONTROL = 0.05


def passages(stream: BinaryIO, name: str) -> Iterator[Passage]:
    text, start = "", 0
    for block in _blocks(stream, name):
        text += clean(block)
        if len(text) - start > _BLOCK // 2:
            end = len(text) - _AHEAD
            yield Passage(text, range(start, end))
            text, start = text[end - _BEHIND :], _BEHIND
    yield Passage(text, range(start, len(text)))


def _blocks(stream: BinaryIO, name: str) -> Iterator[str]:
    """Whole lines, unless one is longer than a block."""
    data, rest = stream.read(_BLOCK), ""
    decoder = codecs.getincrementaldecoder(_encoding(data[:_SAMPLE], name))("replace")
    while data:
        text = rest + decoder.decode(data)
        cut = text.rfind("\n") + 1 or len(text)
        yield text[:cut]
        data, rest = stream.read(_BLOCK), text[cut:]
    yield rest


def _encoding(sample: bytes, name: str) -> str:
    encoding = next((each for bom, each in _BOMS.items() if sample.startswith(bom)), "utf-8-sig")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if encoding == "utf-8-sig" and abs(even - odd) > len(sample) // 4 > 0:
        encoding = "utf-16-be" if even > odd else "utf-16-le"
    text = sample.decode(encoding, "replace")
    if sample.startswith(_PACKED) or len(_CONTROL.findall(text)) > _MOST_CONTROL * len(text):
        raise InputError(
            f"{name}: this is binary data, not a log. Give the error as text: unpack an archive, or copy the "
            "output from the terminal."
        )
    return encoding

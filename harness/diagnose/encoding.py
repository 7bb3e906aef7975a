"""Tells how a log's bytes are to be read as text."""

import codecs
import re

from harness.util.errors import InputError

_SAMPLE_SIZE = 2**13
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_PACKED = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"\x89PNG", b"\xff\xd8\xff", b"%PDF-")
_CONTROL = re.compile("[\x00-\x06\x0e-\x1a\x1c-\x1f]")
_MOST_CONTROL = 0.05


def detect_encoding(opening: bytes, name: str) -> str:
    """Goes by the log's first bytes, and refuses binary data."""
    sample = opening[:_SAMPLE_SIZE]
    encoding = _likeliest_encoding(sample)
    text = sample.decode(encoding, "replace")
    if sample.startswith(_PACKED) or len(_CONTROL.findall(text)) > _MOST_CONTROL * len(text):
        raise InputError(
            f"{name}: this is binary data, not a log. Give the error as text: unpack an archive, or copy the "
            "output from the terminal."
        )
    return encoding


def _likeliest_encoding(sample: bytes) -> str:
    for bom, encoding in _BOMS.items():
        if sample.startswith(bom):
            return encoding
    even_zeros = sample[::2].count(0)
    odd_zeros = sample[1::2].count(0)
    if abs(even_zeros - odd_zeros) > len(sample) // 4 > 0:
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return "utf-8-sig"

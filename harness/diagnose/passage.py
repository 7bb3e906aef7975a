"""A piece of a log, seen in ways that wrapping, flattening and lost punctuation cannot change."""

import string
from array import array
from functools import cached_property
from itertools import compress
from typing import NamedTuple

_ALL_BYTES = bytes(range(256))
_NOT_ALPHANUMERIC = _ALL_BYTES.translate(None, (string.ascii_letters + string.digits).encode())
_NOT_VISIBLE = _ALL_BYTES.translate(None, bytes(range(33, 127)))


def squash(text: str) -> str:
    """Only the ASCII letters, in lower case, and the digits."""
    ascii_text = text.encode("ascii", "ignore")
    return ascii_text.translate(None, _NOT_ALPHANUMERIC).lower().decode()


class TextSpan(NamedTuple):
    start: int
    end: int


class FilteredText:
    """A text without some of its characters, which can tell where the others stood."""

    def __init__(self, original: bytes, dropped: bytes) -> None:
        self._original = original
        self._dropped = dropped
        self.text = original.translate(None, dropped).decode()

    def original_span(self, start: int, end: int) -> TextSpan:
        return TextSpan(self._positions[start], self._positions[end - 1] + 1)

    @cached_property
    def _positions(self) -> "array[int]":
        """Where each character stood. There may be a million, so no loop in Python goes over them."""
        flag_for_byte = bytes(code not in self._dropped for code in range(256))
        flags = self._original.translate(flag_for_byte)
        return array("i", compress(range(len(flags)), flags))


class Passage:
    """A piece of a cleaned log that is small enough to search at once."""

    def __init__(self, text: str, own: range) -> None:
        self.text = text
        # Only what starts here is reported. The rest is context, which belongs to the neighbouring passages.
        self.own = own
        # One byte for each character, so that positions stay the same.
        ascii_text = text.encode("ascii", "replace")
        self.squashed = FilteredText(ascii_text.lower(), _NOT_ALPHANUMERIC)
        self.unspaced = FilteredText(ascii_text, _NOT_VISIBLE)

    def line_start(self, position: int, limit: int = 400) -> int:
        earliest = max(position - limit, 0)
        line_break = self.text.rfind("\n", earliest, position)
        return max(line_break + 1, earliest)

    def line_end(self, position: int, limit: int = 400) -> int:
        latest = min(position + limit, len(self.text))
        line_break = self.text.find("\n", position, latest)
        return line_break if line_break >= 0 else latest

"""Tells how a log's bytes are to be read as text."""

import logging

import chardet

from harness.util.errors import InputError

_log = logging.getLogger(__name__)

_SAMPLE_SIZE = 2**13
# Messages are matched by their ASCII letters, which UTF-8 reads rightly in Windows-1252 and its like too. Were those
# allowed, one stray byte, or a sample that is all ASCII, would garble the boxes and curly quotes of a log in UTF-8.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Colours and progress bars are made of these, and chardet would take them for signs of binary data.
_TERMINAL_CONTROLS_TO_SPACES = bytes.maketrans(b"\a\b\x0e\x0f\x1b", b"     ")


def detect_encoding(opening: bytes, name: str) -> str:
    """Goes by the log's first bytes, and refuses binary data."""
    sample = opening.translate(_TERMINAL_CONTROLS_TO_SPACES)
    detected = chardet.detect(sample, max_bytes=_SAMPLE_SIZE, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    encoding = detected["encoding"]
    if encoding is None:
        raise InputError(
            f"{name}: this is binary data, not a log. Give the error as text: unpack an archive, or copy the "
            "output from the terminal."
        )
    _log.info("reading %s as %s", name, encoding)
    return encoding

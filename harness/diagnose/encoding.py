"""Tells how a log's bytes are to be read as text, and refuses what is no log."""

import logging
import re

import chardet

from harness.util.errors import InputError

log = logging.getLogger(__name__)

_SAMPLE_SIZE = 2**13
# Messages are matched by their ASCII letters, which UTF-8 reads rightly in Windows-1252 and its like too. Were those
# allowed, one stray byte, or a sample that is all ASCII, would garble the boxes and curly quotes of a log in UTF-8.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# Colours and progress bars are made of these, and chardet would take them for signs of binary data.
_TERMINAL_CONTROLS_TO_SPACES = bytes.maketrans(b"\a\b\x0e\x0f\x1b", b"     ")
# It calls a log with a few other control characters an octet stream, and names no encoding for it.
_TYPES_OF_A_LOG = re.compile("text/.*|application/octet-stream")
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0e-\x1f]")
_MOST_CONTROL_CHARACTERS = 0.05


def detect_encoding(opening: bytes, name: str) -> str:
    """Goes by the log's first bytes."""
    sample = opening.translate(_TERMINAL_CONTROLS_TO_SPACES)
    detected = chardet.detect(sample, max_bytes=_SAMPLE_SIZE, include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    encoding = detected["encoding"] or "utf-8"
    text = sample[:_SAMPLE_SIZE].decode(encoding, "replace")
    if not _can_be_a_log(text, detected["mime_type"] or ""):
        raise InputError(
            f"{name}: this is binary data, not a log. Give the error as text: unpack an archive, or copy the "
            "output from the terminal."
        )
    log.info("reading %s as %s", name, encoding)
    return encoding


def _can_be_a_log(text: str, mime_type: str) -> bool:
    if not _TYPES_OF_A_LOG.fullmatch(mime_type):
        return False
    return len(_CONTROL_CHARACTER.findall(text)) <= _MOST_CONTROL_CHARACTERS * len(text)

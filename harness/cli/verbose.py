"""`--verbose`: shows the harness's log on standard error."""

import logging
import sys

from harness.util.text import one_line, without_credentials


class _VerboseHandler(logging.Handler):
    """Messages quote scripts and addresses, so they lose their control characters and passwords here."""

    def emit(self, record: logging.LogRecord) -> None:
        seconds = record.relativeCreated / 1000
        message = one_line(without_credentials(record.getMessage()))
        # Looked up each time, because a live progress line swaps the stream for one that prints above it.
        sys.stderr.write(f"[{seconds:6.1f} s] {message}\n")


def show_log(asked: bool) -> None:
    logger = logging.getLogger("harness")
    if asked and not logger.handlers:
        logger.addHandler(_VerboseHandler())
        logger.setLevel(logging.INFO)
        logger.propagate = False

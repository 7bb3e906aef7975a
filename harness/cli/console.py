"""Standard output for answers, and standard error for progress."""

import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

import rich.progress
from rich.console import Console
from rich.text import Text

from harness.util.progress import Progress
from harness.util.text import one_line, plain

_WIDTH_WHEN_PIPED = 120
_LOG_EVERY_SECONDS = 20
_LABEL_WIDTH = 14
_LEAST_TEXT_WIDTH = 30


class Code(str):
    """A text for `print_sections` whose lines are kept as they are."""


def answer_console() -> Console:
    """It reads no markup, so that text from a script stays text."""
    width = None if sys.stdout.isatty() else _WIDTH_WHEN_PIPED
    return Console(markup=False, highlight=False, emoji=False, width=width)


def print_sections(sections: Iterable[tuple[str, list[tuple[str, str]]]]) -> None:
    """Each section is a heading, with labelled text under it."""
    console = answer_console()
    for index, (heading, lines) in enumerate(sections):
        if index > 0:
            console.print()
        console.print(heading, style="bold", soft_wrap=True)
        for label, text in lines:
            console.print(_labelled(label, text, console.width), soft_wrap=True)


def _labelled(label: str, text: str, console_width: int) -> Text:
    """Commands and paths are never broken, so that they can be copied."""
    is_command = text.startswith("torch-repro ")
    width = sys.maxsize if is_command else max(console_width - _LABEL_WIDTH, _LEAST_TEXT_WIDTH)
    lines = textwrap.wrap(one_line(text), width, break_long_words=False, break_on_hyphens=False)
    if isinstance(text, Code):
        lines = plain(text).strip("\n").split("\n")
    line_break = "\n" + " " * _LABEL_WIDTH
    padded_label = f"  {label}".ljust(_LABEL_WIDTH)
    return Text.assemble((padded_label, "cyan"), line_break.join(lines))


class TerminalProgress(Progress):
    """Live lines on a terminal. In a log, a line now and then."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        self._live_lines = rich.progress.Progress(
            rich.progress.SpinnerColumn(),
            rich.progress.TimeElapsedColumn(),
            rich.progress.TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
            refresh_per_second=4,
        )
        self._lock = threading.Lock()

    def note(self, text: str) -> None:
        self._console.print(one_line(text))

    @contextmanager
    def task(self, title: str) -> Iterator[Callable[[str], None]]:
        if not self._console.is_terminal:
            yield self._occasional_notes(title)
            return
        with self._lock:
            task = self._live_lines.add_task(one_line(title), total=None)
            self._live_lines.start()

        def show_detail(detail: str) -> None:
            self._live_lines.update(task, description=one_line(f"{title}: {detail}"))

        try:
            yield show_detail
        finally:
            with self._lock:
                self._live_lines.remove_task(task)
                if not self._live_lines.tasks:
                    self._live_lines.stop()

    def _occasional_notes(self, title: str) -> Callable[[str], None]:
        last_note = time.monotonic()

        def show_detail(detail: str) -> None:
            nonlocal last_note
            if time.monotonic() - last_note > _LOG_EVERY_SECONDS:
                last_note = time.monotonic()
                self.note(f"{title}: {detail}")

        return show_detail

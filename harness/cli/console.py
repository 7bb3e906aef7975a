"""Standard output for answers, and standard error for progress."""

import sys
import textwrap
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console
from rich.text import Text

from harness.util.progress import Progress
from harness.util.text import one_line

_WIDTH_WHEN_PIPED = 120
_LOG_EVERY_SECONDS = 20
_LABEL_WIDTH = 14


def answer_console() -> Console:
    return Console(markup=False, highlight=False, emoji=False, width=None if sys.stdout.isatty() else _WIDTH_WHEN_PIPED)


def print_sections(sections: Iterable[tuple[str, list[tuple[str, str]]]]) -> None:
    """Headings with labelled text under them. Commands and paths are never broken, so that they can be copied."""
    console = answer_console()
    for number, (heading, lines) in enumerate(sections):
        console.print("\n" * bool(number) + heading, style="bold", soft_wrap=True)
        for label, text in lines:
            width = sys.maxsize if text.startswith("torch-repro ") else max(console.width - _LABEL_WIDTH, 30)
            wrapped = textwrap.wrap(one_line(text), width, break_long_words=False, break_on_hyphens=False)
            body = f"\n{' ' * _LABEL_WIDTH}".join(wrapped)
            console.print(Text.assemble((f"  {label}".ljust(_LABEL_WIDTH), "cyan"), body), soft_wrap=True)


class TerminalProgress(Progress):
    """Live lines on a terminal. In a log, a line now and then."""

    def __init__(self) -> None:
        self._console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
        text = bars.TextColumn("{task.description}", markup=False)
        columns = (bars.SpinnerColumn(), bars.TimeElapsedColumn(), text)
        self._bars = bars.Progress(*columns, console=self._console, transient=True, refresh_per_second=4)
        self._lock = threading.Lock()

    def note(self, text: str) -> None:
        self._console.print(one_line(text))

    @contextmanager
    def task(self, title: str) -> Iterator[Callable[[str], None]]:
        if not self._console.is_terminal:
            yield self._logger(title)
            return
        with self._lock:
            task = self._bars.add_task(one_line(title), total=None)
            self._bars.start()
        try:
            yield lambda detail: self._bars.update(task, description=one_line(f"{title}: {detail}"))
        finally:
            with self._lock:
                self._bars.remove_task(task)
                if not self._bars.tasks:
                    self._bars.stop()

    def _logger(self, title: str) -> Callable[[str], None]:
        last = time.monotonic()

        def log(detail: str) -> None:
            nonlocal last
            if time.monotonic() - last > _LOG_EVERY_SECONDS:
                last = time.monotonic()
                self.note(f"{title}: {detail}")

        return log

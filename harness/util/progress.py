"""How long work tells the user what it is doing. This base says nothing; the command line supplies one that prints."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Progress:
    def note(self, text: str) -> None:
        """A line that stays."""

    @contextmanager
    def task(self, title: str) -> Iterator[Callable[[str], None]]:
        """Something under way. Yields a function that sets its detail."""
        yield lambda _detail: None

"""A command line to run, such as a project's own test."""

import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.util.files import digest, stamp


@dataclass(frozen=True)
class Command:
    # The words as the user gave them.
    typed: tuple[str, ...]
    # It runs there, and the files there stand for its source.
    folder: Path

    @property
    def words(self) -> tuple[str, ...]:
        """The words to run. A script with arguments needs an interpreter before it."""
        if self.typed[0].endswith(".py"):
            return ("python", *self.typed)
        return self.typed

    @cached_property
    def exact_digest(self) -> str:
        """Changes with the words, with the folder's files, and with any other file that a word names."""
        stamps = [stamp(self.folder)]
        for word in self.words:
            # pytest names a test as FILE::TEST.
            path = self.folder / word.partition("::")[0]
            if os.path.exists(path):
                stamps.append(stamp(path))
        return digest([self.words, stamps])

    @property
    def syntax_digest(self) -> str:
        return self.exact_digest

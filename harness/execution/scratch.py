"""The folder that one process may write to, and what is put there for it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

from harness.catalog.command import Command
from harness.catalog.repro import ReproScript
from harness.catalog.script import Script
from harness.catalog.subject import Program

# Folders in scratch, and the variables that point to each.
_VARIABLES_BY_FOLDER = {
    "home": ("HOME", "USERPROFILE"),
    "tmp": ("TMPDIR", "TEMP", "TMP"),
    "inductor": ("TORCHINDUCTOR_CACHE_DIR",),
    "triton": ("TRITON_CACHE_DIR",),
}


@dataclass(frozen=True)
class Scratch:
    # It holds all the scratch folders of one executor. A supervisor removes it if the harness dies.
    root: Path
    name: str

    @property
    def folder(self) -> Path:
        return self.root / self.name

    @property
    def work(self) -> Path:
        """A script's working folder."""
        return self.folder / "work"

    @property
    def channel(self) -> Path:
        """Where the runner writes what happened."""
        return self.folder / "channel"

    def variables(self) -> dict[str, str]:
        variables = {}
        for folder, names in _VARIABLES_BY_FOLDER.items():
            for name in names:
                variables[name] = str(self.folder / folder)
        return variables

    def create(self) -> None:
        for folder in _VARIABLES_BY_FOLDER:
            (self.folder / folder).mkdir(parents=True)
        self.work.mkdir()
        self.channel.mkdir()

    def copy_files_of(self, script: Script) -> None:
        files = list(script.companions)
        if isinstance(script, ReproScript):
            files.append(script.path)
        for file in files:
            copy = self.work / file.relative_to(script.folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)
        for path in script.bulky:
            (self.work / path.name).symlink_to(path)

    def location_of(self, program: Program) -> Path:
        """Where the program's own code is while it runs: a repro's copy, a plain script, or a command's folder."""
        if isinstance(program, Command):
            return program.folder
        if isinstance(program, ReproScript):
            return self.work / program.path.name
        return program.path

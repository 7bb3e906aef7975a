"""Rewrites a user's command so that Python programs go through the runner, which sees their exceptions."""

import re
import shutil
from pathlib import Path

from harness.catalog.command import Command
from harness.util.errors import InputError

_EXEC = "import os, sys; os.execv(sys.argv[1], sys.argv[1:])"


def through_runner(command: Command, runner: list[str], path: str, scratch: Path) -> list[str]:
    """`runner` is the interpreter, runner.py and its channel. Of a program that is not Python, little is known."""
    name, *arguments = command.words
    if name in ("pytest", "py.test"):
        return [*runner, "-m", "pytest", *arguments]
    if re.fullmatch(r"python[\d.]*", name):
        return _python(arguments, runner, scratch)
    if not (program := shutil.which(name, path=path)):
        raise InputError(f"No program is called '{name}'. Add the package that has it with --with.")
    with open(program, "rb") as stream:
        first_line = stream.readline(1000)
    if first_line.startswith(b"#!") and b"python" in first_line:
        return [*runner, program, *arguments]
    return [runner[0], "-c", _EXEC, program, *arguments]


def _python(arguments: list[str], runner: list[str], scratch: Path) -> list[str]:
    flags: list[str] = []
    while arguments and arguments[0].startswith("-") and arguments[0] not in ("-m", "-c"):
        taken = 2 if arguments[0] in ("-W", "-X") else 1
        flags, arguments = flags + arguments[:taken], arguments[taken:]
    if arguments in ([], ["-m"], ["-c"]):
        raise InputError("The command gives Python nothing to run. Add a script, -m MODULE or -c CODE.")
    if arguments[0] == "-c":
        (scratch / "work" / "command.py").write_text(arguments[1], encoding="utf-8")
        arguments = [str(scratch / "work" / "command.py"), *arguments[2:]]
    return [runner[0], *flags, *runner[1:], *arguments]

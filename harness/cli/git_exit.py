"""`bisect --python` runs under `git bisect run`, which reads any exit code from 1 to 127 as a verdict on a commit."""

from dataclasses import dataclass

from harness.cli.app import command_name

STOPS_GIT = 128


@dataclass
class GitVerdict(Exception):
    """Ends the command with a code that is meant for git. Any other way to fail becomes STOPS_GIT."""

    exit_code: int


def serves_git(arguments: list[str]) -> bool:
    """Told from the raw words, because git would read even a usage error's exit code as "bad"."""
    if "--" in arguments:
        arguments = arguments[: arguments.index("--")]
    flags = [word.partition("=")[0] for word in arguments]
    return command_name(arguments) == "bisect" and "--python" in flags

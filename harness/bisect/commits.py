"""From two builds to the part of PyTorch's history between them."""

import re
from dataclasses import dataclass
from importlib import import_module

from harness.bisect.trials import InstalledTrial
from harness.core.torch_facts import TORCH_REPOSITORY


@dataclass(frozen=True)
class CommitRange:
    """The tags of two releases, or the commits of two nightlies."""

    before: str
    after: str
    # The one that holds the commits. Tags have none.
    branch: str = ""

    @property
    def link(self) -> str:
        return f"{TORCH_REPOSITORY}/compare/{self.before}...{self.after}"


def commits_between(before: InstalledTrial, after: InstalledTrial) -> CommitRange | None:
    """None for nightlies that do not say which commit they were built from."""
    if not after.env.version.is_devrelease:
        return CommitRange(f"v{before.env.version}", f"v{after.env.version}")
    first = _built_from(before)
    last = _built_from(after)
    if first is None or last is None:
        return None
    return _on_main(first, last) or CommitRange(first, last, "nightly")


def _built_from(trial: InstalledTrial) -> str | None:
    commit = trial.manifest.setup.commit
    if commit and re.fullmatch(r"[0-9a-f]{7,40}", commit):
        return commit
    return None


def _on_main(first: str, last: str) -> CommitRange | None:
    # Loaded here because `requests` is slow to import, and each step of `git bisect run` would pay for it.
    github = import_module("harness.bisect.github")
    first_on_main = github.commit_on_main(first)
    if first_on_main is None:
        return None
    last_on_main = github.commit_on_main(last)
    if last_on_main is None:
        return None
    return CommitRange(first_on_main, last_on_main, "main")

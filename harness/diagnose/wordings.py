"""Other words in which a log may show a repro's failure. None of them was measured."""

import re
from collections.abc import Iterator

from packaging.version import Version

from harness.history.known import KnownRepro, KnownRule

# For a rule that no measured outcome has met.
_NEVER = Version("0")
# Which of these Python says of a missing name depends only on how the code asks for it.
_MISSING_NAME = (
    re.compile(r"cannot import name '(?P<name>[\w.]+)' from '(?P<module>[\w.]+)'"),
    re.compile(r"module '(?P<module>[\w.]+)' has no attribute '(?P<name>[\w.]+)'"),
    re.compile(r"No module named '(?P<module>[\w.]+)\.(?P<name>\w+)'"),
)


def other_wordings(repro: KnownRepro) -> list[KnownRule]:
    """The repro's rules, once for each other message."""
    reworded: list[KnownRule] = []
    exceptions = [rule for rule in repro.rules if rule.kind == "raises"]
    for rule in exceptions:
        reworded += _missing_name_wordings(rule)
    for rule in _of_the_newest_release(exceptions, repro):
        reworded += _listed_wordings(rule, repro)
    own_messages = {rule.message for rule in repro.rules}
    return [other for other in dict.fromkeys(reworded) if other.message not in own_messages]


def _missing_name_wordings(rule: KnownRule) -> Iterator[KnownRule]:
    for wording in _MISSING_NAME:
        if missing := wording.fullmatch(rule.message):
            module, name = missing["module"], missing["name"]
            yield rule.replace(type="ImportError", message=f"cannot import name '{name}' from '{module}'")
            yield rule.replace(type="AttributeError", message=f"module '{module}' has no attribute '{name}'")
            yield rule.replace(type="ModuleNotFoundError", message=f"No module named '{module}.{name}'")


def _of_the_newest_release(rules: list[KnownRule], repro: KnownRepro) -> list[KnownRule]:
    """A listed wording belongs to no release. With an error that later ones reword, it would seem to be of the past."""
    if not repro.listed:
        return []
    newest = max((_last_release(rule, repro) for rule in rules), default=_NEVER)
    return [rule for rule in rules if _last_release(rule, repro) == newest]


def _last_release(rule: KnownRule, repro: KnownRepro) -> Version:
    errors = [repro.errors[wording.error] for wording in rule.wordings]
    return max((Version(error.releases[-1]) for error in errors), default=_NEVER)


def _listed_wordings(rule: KnownRule, repro: KnownRepro) -> Iterator[KnownRule]:
    """Those of repro.yaml. They come from other code than the rule's, so its `known_by` does not hold for them."""
    for message in (*repro.also_raised_as, *repro.known_by_class):
        yield rule.replace(message=message, known_by=())
    for message in repro.also_warned_as:
        yield rule.replace(kind="warns", type="Warning", message=message, known_by=(), comes_first=True)

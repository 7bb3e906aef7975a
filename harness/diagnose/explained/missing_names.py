"""Answers for a module, or a name in a module, that Python did not find."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from packaging.version import Version

from harness.diagnose.explained.answer import IndexAnswer
from harness.diagnose.explained.availability import Availability, ReleaseIndex, ReleaseStanding
from harness.diagnose.explained.callers import PICKLE, Caller, asking_frame, caller_of_name
from harness.diagnose.explained.remedies import LACKING, not_the_release, with_remedy
from harness.diagnose.raised import RaisedError
from harness.diagnose.your_torch import Dating
from harness.history.names import PACKAGES, Kind, NameHistory
from harness.history.names.moves import is_private

Access = Literal["attribute", "from-import", "import", "pickle"]

_OWNER = rf"(?P<owner>(?:{'|'.join(PACKAGES)})(?:\.\w+)*)"
# Each needs its closing quote, so that a name that is cut off is not taken for a whole one.
_WORDINGS: dict[Access, re.Pattern[str]] = {
    "attribute": re.compile(rf"(?<!initialized )[Mm]odule '?{_OWNER}'? has no attribute '(?P<member>\w+)'"),
    "from-import": re.compile(rf"cannot import name '(?P<member>\w+)' from '{_OWNER}'"),
    "import": re.compile(rf"No module named '{_OWNER}\.(?P<member>\w+)'(?!; '\w+' is not a package)"),
    "pickle": re.compile(rf"Can't get attribute '(?P<member>\w+)' on <module '{_OWNER}'"),
}
# Python says this in place of a module's path. Native modules have none either.
_WITHOUT_A_FILE = re.compile(r"from '(?![\w.]*\._C\b)[\w.]+' \(unknown location\)")
_MOST_NEAR_MISSES = 3


@dataclass(frozen=True)
class MissingName:
    owner: str
    member: str
    access: Access
    # Some other error only quotes this one, so the frames are not this one's.
    is_quoted: bool

    @property
    def name(self) -> str:
        return f"{self.owner}.{self.member}"

    @property
    def package(self) -> str:
        return self.owner.partition(".")[0]


def answer_missing_name(raised: RaisedError, dating: Dating, index: ReleaseIndex) -> IndexAnswer | None:
    missing = _read_missing_name(raised.headline)
    if missing is None:
        return None
    history = index.names.lookup(missing.name)
    available = _availability(missing, history, index)
    fact = f"{missing.name} is in {available.having}.{available.doubt}"
    answer = IndexAnswer("name", missing.name, available, fact, caller=_caller(missing, raised))
    if missing.access == "attribute" and (unimported := _unimported(answer, history, dating)):
        return unimported
    standing = _standing(missing, available, dating, index)
    if standing is ReleaseStanding.UNKNOWN:
        return None
    if standing is ReleaseStanding.NEVER:
        return _never(answer, missing, history, index)
    if _WITHOUT_A_FILE.search(raised.headline) and missing.access == "from-import":
        return replace(answer, advice=_folder_without_code(missing))
    if answer.caller and answer.caller.library == missing.package:
        return replace(answer, advice=_own_code_asked(missing.package))
    if standing in LACKING:
        moved = replace(answer, fact=fact + _move(missing.name, available, index))
        remedied = with_remedy(_for_the_whole_line(moved, raised, index), standing, raised)
        return _with_doubt_of_the_install(remedied, missing)
    return replace(answer, advice=not_the_release(available, dating))


def _read_missing_name(message: str) -> MissingName | None:
    for access, wording in _WORDINGS.items():
        if match := wording.search(message):
            return MissingName(match["owner"], match["member"], access, is_quoted=match.start() > 0)
    return None


def _availability(missing: MissingName, history: NameHistory, index: ReleaseIndex) -> Availability:
    """`import a.b` needs a module: a class or a function of that name is as good as absent."""
    if missing.access != "import":
        return index.availability(missing.package, history.present, history.absent)
    modules = [release for release in history.present if _is_module(history, release, index)]
    return index.availability(missing.package, modules, {*history.absent, *history.present} - set(modules))


def _is_module(history: NameHistory, release: Version, index: ReleaseIndex) -> bool:
    definition = history.at(release).definition
    if definition and definition.kind is Kind.MODULE:
        return True
    # A function can hide a module of its own name, whose members are still found.
    return index.names.lookup(f"{history.name}.{history.name.rpartition('.')[2]}").at(release).definition is not None


def _caller(missing: MissingName, raised: RaisedError) -> Caller | None:
    if missing.access == "pickle":
        return PICKLE
    if missing.is_quoted:
        return None
    # The names of a long `from a import (...)` are on later lines than the one that is shown.
    words = [missing.member, missing.owner] if missing.access == "from-import" else [missing.member]
    return caller_of_name(raised, words)


def _standing(missing: MissingName, available: Availability, dating: Dating, index: ReleaseIndex) -> ReleaseStanding:
    """A release without the module would have failed earlier."""
    standing = available.standing(dating)
    if standing is ReleaseStanding.EITHER and not dating.versions:
        return available.without(index.names.lookup(missing.owner).absent).standing(dating)
    return standing


def _with_doubt_of_the_install(answer: IndexAnswer, missing: MissingName) -> IndexAnswer:
    """A package's own code is the likeliest to ask for its private names."""
    if answer.caller or not is_private(missing.name):
        return answer
    doubt = f"But if {missing.package}'s own code asked for it, files of two releases are mixed."
    return replace(answer, advice=f"{answer.advice} {doubt} {_reinstall(missing.package)}")


def _for_the_whole_line(answer: IndexAnswer, raised: RaisedError, index: ReleaseIndex) -> IndexAnswer:
    """Python stops at the first missing part. `torch.amp.GradScaler` needs a later release than `torch.amp` does."""
    frame = asking_frame(raised)
    # `from a import b` asks for `a.b`.
    source = re.sub(r"^from ([\w.]+) import \(? ?", r"\1.", frame.source) if frame and answer.caller else ""
    longer = re.search(rf"\b{re.escape(answer.name)}(?:\.\w+)+", source)
    history = index.names.lookup(longer[0]) if longer else None
    if history is None or not history.present or not set(history.absent) & set(answer.availability.present):
        return answer
    needed = index.availability(answer.availability.package, history.present, history.absent)
    fact = f"{answer.fact} The failing line asks for {history.name}, which is in {needed.having}."
    return replace(answer, name=history.name, availability=needed, fact=fact)


def _unimported(answer: IndexAnswer, history: NameHistory, dating: Dating) -> IndexAnswer | None:
    """A module is an attribute of its package only once something has imported it."""
    available = answer.availability
    releases = [release for release in available.present if history.at(release).needs_import == answer.name]
    yours = dating.versions or releases
    if not set(releases) & set(yours):
        return None
    fact = f"{answer.fact} It is a module, which is not imported with its package in {available.text(releases)}."
    otherwise = f" If that import fails, your {available.package} lacks it." if available.absent else ""
    return replace(answer, fact=fact, advice=f"Add `import {answer.name}` before the code that uses it.{otherwise}")


def _never(answer: IndexAnswer, missing: MissingName, history: NameHistory, index: ReleaseIndex) -> IndexAnswer:
    measured = answer.availability.text(answer.availability.absent)
    if history.present:
        fact = f"{missing.name} is not a module in any of {measured}."
        return replace(answer, fact=fact, advice=f"Try `from {missing.owner} import {missing.member}`.")
    fact = f"{missing.name} is in none of {measured}, as built for Linux with CUDA.{answer.availability.doubt}"
    if similar := [name for name in index.names.near_misses(missing.name) if _is_worth_naming(name, missing)]:
        fact += f" Similar names: {', '.join(similar[:_MOST_NEAR_MISSES])}."
    advice = (
        "It may be misspelt, or be added by another package. Or the code was written for a release other than those, "
        "for a nightly, or for another kind of build."
    )
    return replace(answer, fact=fact, advice=advice)


def _is_worth_naming(name: str, missing: MissingName) -> bool:
    """A namesake in another package, or deep in private code, is unlikely to be what was meant."""
    if name.rpartition(".")[0] == missing.owner:
        return True
    is_near = name.startswith(f"{missing.package}.") and name.count(".") <= missing.name.count(".") + 2
    return is_near and (is_private(missing.name) or not is_private(name))


def _folder_without_code(missing: MissingName) -> str:
    return (
        f'"Unknown location" usually means that {missing.owner} is a folder without its __init__.py, as a broken '
        f"install leaves it. Uninstall {missing.package}, delete what is left of its folder, and install it again."
    )


def _own_code_asked(package: str) -> str:
    return (
        f"{package}'s own code asked for it. So this build lacks that part, as one for a CPU, Windows or macOS may, or "
        f"files of two releases are mixed. {_reinstall(package)}"
    )


def _reinstall(package: str) -> str:
    return f"Restart Python, and if it is still missing, install {package} afresh."


def _move(name: str, available: Availability, index: ReleaseIndex) -> str:
    """A sentence to add, with a space before it."""
    moves = index.names.moves(name) if available.absent and available.absent[-1] > available.present[0] else []
    if not moves:
        return ""
    return f" In {available.text([moves[-1].release])} there is {moves[-1].new_name}."

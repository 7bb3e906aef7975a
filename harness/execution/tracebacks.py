"""Looks through wrappers for the exception at the root, whether they hold it as an object or as text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from harness.core.torch_facts import NEVER_THE_ROOT, WRAPPER_MESSAGE, WRAPPERS_OF_CONTEXT

_FRAME = re.compile(r'^ +File "(.+)", line (\d+),? in (.+)(?:\n {4}(\S.*))?', re.MULTILINE)
_LAST_LINE = re.compile(r"^(?:[\w<>]+\.)*(\w+)(?::[ \n]?(.*))?\Z", re.DOTALL)
_HEADER = re.compile(r"^(?:Original )?Traceback \(most recent call last\):\n", re.MULTILINE)


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    source: str


@dataclass(frozen=True)
class Raised:
    type: str
    message: str
    frames: tuple[Frame, ...]


def unwrap(chain: Sequence[Mapping[str, Any]]) -> list[Raised]:
    """From the runner's chain: the wrappers, outermost first, and then the root."""
    found = []
    for link, following in zip(chain, [*chain[1:], None], strict=True):
        frames = tuple(Frame(file, line or 0, name, source or "") for file, line, name, source in link["frames"])
        found.append(Raised(link["type"], link["message"], frames))
        if following is None or following["type"] in NEVER_THE_ROOT:
            break
        if link["link"] != "cause" and link["type"] not in WRAPPERS_OF_CONTEXT:
            break
    if WRAPPER_MESSAGE.search(found[-1].message):
        found += _printed(found[-1].message.rstrip().removesuffix('"""'))
    return found


def fault_frames(dump: str, thread: str) -> list[Frame]:
    """From faulthandler's dump, innermost last. `thread` is "current", or "main", which it lists last."""
    blocks = re.split(r"(?m)^(?=(?:Current thread|Thread) 0x)", dump)[1:]
    current = [block for block in blocks if block.startswith("Current")] if thread == "current" else []
    return list(reversed(_frames((current or blocks or [""])[-1])))


def _printed(text: str) -> Iterator[Raised]:
    """The exceptions in a worker's printed traceback, in the order that `unwrap` gives."""
    first, *sections = _HEADER.split(text)
    found: list[Raised] = []
    for before, section in zip([first, *sections], sections, strict=False):
        if not (raised := _last_exception(section)):
            continue
        if (
            "was the direct cause of the following exception" in before
            and found
            and found[-1].type not in NEVER_THE_ROOT
        ):
            found.insert(0, raised)
        elif "During handling of the above exception" in before or "was the direct cause" in before:
            found = [raised]
        else:
            found.append(raised)
    yield from found


def _last_exception(section: str) -> Raised | None:
    section = re.split(r"\n\n(?:The above exception was the direct|During handling of the above)", section)[0]
    start = re.search(r"(?m)^[A-Za-z_]", section)
    match = start and _LAST_LINE.match(section[start.start() :].rstrip())
    return Raised(match[1], match[2] or "", tuple(_frames(section[: start.start()]))) if start and match else None


def _frames(text: str) -> list[Frame]:
    return [Frame(file, int(line), function, source) for file, line, function, source in _FRAME.findall(text)]

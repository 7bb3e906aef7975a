"""Holds what the commands print today against what is stored here. More is allowed; less or other is not."""

import json
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]

# Fields whose values depend on the machine or the moment.
VARYING = {
    "bytes",
    "cache",
    "damaged",
    "date",
    "interpreter",
    "last_used",
    "markdown",
    "output",
    "platform",
    "python",
    "seconds",
    "size",
    "traceback",
}
NAMES_THE_MACHINE = re.compile(r"(Python |py)3\.\d+|(linux|macos|windows)-")
PLACEHOLDERS = {str: "<text>", int: "<whole number>", float: "<number>"}
ACCEPTED_TYPES = {"<text>": (str,), "<whole number>": (int,), "<number>": (int, float)}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def differences(stored, found, place="document"):
    """Each way in which `found` fails to hold `stored`. An object may have more fields; a list may not be longer."""
    if isinstance(stored, dict) and isinstance(found, dict):
        return _differences_in_fields(stored, found, place)
    if isinstance(stored, list) and isinstance(found, list):
        return _differences_in_items(stored, found, place)
    if _fits(stored, found):
        return []
    return [f"{place} was {stored!r}, and is now {found!r}"]


def _differences_in_fields(stored, found, place):
    problems = []
    for field, value in stored.items():
        if field in found:
            problems += differences(value, found[field], f"{place}.{field}")
        else:
            problems.append(f"{place}.{field} is gone")
    return problems


def _differences_in_items(stored, found, place):
    if len(stored) != len(found):
        return [f"{place} had {len(stored)} items, and now has {len(found)}"]
    problems = []
    for position, item in enumerate(stored):
        problems += differences(item, found[position], f"{place}[{position}]")
    return problems


def _fits(stored, found):
    if isinstance(stored, str) and stored in ACCEPTED_TYPES:
        return type(found) in ACCEPTED_TYPES[stored]
    return type(stored) is type(found) and stored == found


def with_placeholders(value, field=""):
    if isinstance(value, dict):
        return {name: with_placeholders(item, name) for name, item in value.items()}
    if isinstance(value, list):
        return [with_placeholders(item, field) for item in value]
    if field == "seconds":
        return PLACEHOLDERS[float]
    if field in VARYING and value is not None:
        return PLACEHOLDERS[type(value)]
    if isinstance(value, str) and NAMES_THE_MACHINE.search(value):
        return PLACEHOLDERS[str]
    return value


def stored_or_first_written(path, first_version):
    """A file that is missing is written, and its test fails once. A file that exists is never written."""
    if path.exists():
        return read_json(path)
    with path.open("x", encoding="utf-8") as file:
        file.write(json.dumps(first_version, indent=1) + "\n")
    pytest.fail(f"Wrote {path}. Read it, run the test again, and commit it.")


def departures_from_example(name, document, world):
    """How a document departs from examples/NAME.json, in which <world> stands for the world's folder."""
    text = json.dumps(document)
    text = text.replace(str(world.root), "<world>")
    text = text.replace(world.server.url, "<server>")
    portable = json.loads(text)
    example = stored_or_first_written(HERE / "examples" / f"{name}.json", with_placeholders(portable))
    return differences(example, portable)


def lost_names(name, names):
    """Those of names/NAME.json that are not among these."""
    stored = stored_or_first_written(HERE / "names" / f"{name}.json", sorted(names))
    return sorted(set(stored) - set(names))

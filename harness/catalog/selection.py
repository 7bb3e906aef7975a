"""From the names on a command line to the subjects that they stand for."""

import os
from collections.abc import Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from harness.catalog.loading import load_catalog, load_repro
from harness.catalog.plain_script import PlainScript
from harness.catalog.repro import METADATA_NAME, SCRIPT_NAME, Repro
from harness.catalog.subject import ScriptSubject, Subject
from harness.util.errors import InputError, near_miss


def select(names: Sequence[str], root: Path) -> list[Subject]:
    """Each name is an id, a glob over ids or `area/id`, a repro's folder, or a plain script. No name means all."""
    if not names:
        return list(load_catalog(root))
    by_path = {name: _subject_at(Path(name)) for name in names}
    needs_catalog = None in by_path.values()
    catalog = load_catalog(root) if needs_catalog else []
    chosen: dict[str, Subject] = {}
    for name in names:
        at_path = by_path[name]
        subjects = [at_path] if at_path else _repros_called(name, catalog)
        for subject in subjects:
            first = chosen.setdefault(subject.id, subject)
            if first.program != subject.program:
                raise InputError(f"{name}: another script in this run is called '{subject.id}' too. Rename one.")
    return list(chosen.values())


def _subject_at(path: Path) -> Subject | None:
    # os.path, because pathlib raises on a name that is too long to be a file's.
    path = Path(os.path.abspath(path))
    if os.path.isfile(path / METADATA_NAME):
        return load_repro(path)
    if not os.path.isfile(path):
        return None
    if path.name in (SCRIPT_NAME, METADATA_NAME) and path.with_name(METADATA_NAME).is_file():
        return load_repro(path.parent)
    if path.suffix.lower() not in (".py", ""):
        raise InputError(f"{path}: not a Python script. Save the code as a .py file.")
    script = PlainScript(path)
    script.check()
    return ScriptSubject(script)


def _repros_called(name: str, catalog: list[Repro]) -> Sequence[Subject]:
    pattern = name.lower()
    found = [repro for repro in catalog if _is_called(repro, pattern)]
    if found:
        return found
    if pattern.endswith(".py"):
        raise InputError(f"{name}: no such script. Check the path.")
    ids = [repro.id for repro in catalog]
    raise InputError(f"No repro or script is called '{name}'. {near_miss(name, ids)}")


def _is_called(repro: Repro, pattern: str) -> bool:
    names = (repro.id, f"{repro.area}/{repro.id}")
    return any(fnmatchcase(name.lower(), pattern) for name in names)

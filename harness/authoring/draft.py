"""Makes a repro's folder from a script."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from harness.catalog.loading import load_catalog, load_repro
from harness.catalog.repro import Repro
from harness.catalog.script import Script
from harness.core.signature import as_pattern, contains
from harness.results.cell import Cell
from harness.util.errors import InputError
from harness.util.files import built_whole, write_text

_TEMPLATE = """\
title: TODO what fails, in one line
nature: bug  # TODO or breaking-change, misuse, environment
sources: []  # TODO the public report
cause: >-
  TODO why it happens, in two or three sentences.
advice: >-
  TODO what to do instead, as workaround.py shows.
"""


def draft(root: Path, script: Script, workaround: Script | None, area: str, name: str | None) -> Repro:
    name = name or re.sub(r"[^a-z0-9]+", "-", script.path.stem.lower()).strip("-")
    for flag, word in (("--area", area), ("--id", name)):
        if not re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", word):
            raise InputError(
                f"'{word}' will not do as a folder's name. Give {flag} lower-case words joined by hyphens."
            )
    for given in filter(None, (script, workaround)):
        given.check()
    folder = root / area / name
    if folder.exists() or (root.is_dir() and any(repro.id.lower() == name for repro in load_catalog(root))):
        raise InputError(f"The catalogue already has a repro called '{name}'. Choose another with --id.")
    with built_whole(folder):
        write_text(folder / "repro.yaml", _TEMPLATE)
        for target, source in (("repro.py", script), ("workaround.py", workaround)):
            if source:
                _copy(source, folder / target)
        return load_repro(folder)


def name_warning(repro: Repro, cells: Sequence[Cell], text: str) -> Repro:
    """A warning counts only once a rule names it. Where the rule applies is for `learn` to find."""
    seen = (warning for cell in cells for warning in cell.outcome.warnings if contains(warning.message, text))
    rules = sorted(
        {f"  - warns: {each.category}\n    message: {json.dumps(as_pattern(each.message))}\n" for each in seen}
    )
    if rules:
        write_text(repro.metadata_path, f"{_TEMPLATE}expect:\n{''.join(rules)}")
    return load_repro(repro.metadata_path.parent)


def _copy(script: Script, target: Path) -> None:
    if script.bulky:
        raise InputError(f"{script.path} names {script.bulky[0]}, which is too large. A repro makes its own tiny data.")
    target.write_bytes(script.path.read_bytes())
    for file in script.companions:
        copy = target.parent / file.relative_to(script.path.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes())

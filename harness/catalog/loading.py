"""Reads a catalogue, or one repro, from disk."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from harness.catalog.metadata import Metadata
from harness.catalog.repro import METADATA_NAME, SCRIPT_NAME, WORKAROUND_NAME, Repro
from harness.util import yamlfile
from harness.util.errors import InputError
from harness.util.files import walk_following_links

_ID = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)
# A folder with one of these, in any letter case, is meant to be a repro.
_SIGNS_OF_A_REPRO = (SCRIPT_NAME, METADATA_NAME, "repro.yml")


def load_catalog(root: Path) -> list[Repro]:
    """Every repro, by area and id. All faults are reported at once."""
    if not root.is_dir():
        raise InputError(f"{root}: no such folder. Give --repros the folder that holds <area>/<id>/repro.yaml.")
    repros: list[Repro] = []
    faults: list[str] = []
    folders_by_id: dict[str, Path] = {}
    for folder in _repro_folders(root):
        try:
            check_unique(folder, folders_by_id)
            repros.append(load_repro(folder))
        except InputError as error:
            faults.append(str(error))
    if faults:
        raise InputError("\n".join(faults))
    return sorted(repros, key=lambda repro: (repro.area, repro.id))


def load_repro(folder: Path) -> Repro:
    folder = folder.absolute()
    names = os.listdir(folder)
    _check_file_names(folder, names)
    if not _ID.fullmatch(folder.name):
        raise InputError(f"{folder}: a repro's folder name is its id. Use letters, digits and hyphens only.")
    metadata = yamlfile.load(folder / METADATA_NAME, Metadata)
    return Repro(folder, metadata, has_workaround=WORKAROUND_NAME in names)


def check_unique(folder: Path, folders_by_id: dict[str, Path]) -> None:
    """Adds the folder to those seen so far. Ids that differ only in letter case would clash on some file systems."""
    first = folders_by_id.setdefault(folder.name.lower(), folder)
    if first != folder:
        raise InputError(f"{folder / METADATA_NAME}:1: duplicate id '{folder.name}', also in {first}. Rename a folder.")


def _repro_folders(root: Path) -> Iterator[Path]:
    for folder, subfolders, names in walk_following_links(root):
        if any(name.lower() in _SIGNS_OF_A_REPRO for name in names):
            subfolders.clear()
            yield Path(folder)
        else:
            _refuse_broken_links(Path(folder), names)
            subfolders[:] = sorted(name for name in subfolders if not name.startswith((".", "_")))


def _refuse_broken_links(folder: Path, names: list[str]) -> None:
    """One may have been a repro's folder. Editors use hidden ones as locks."""
    for name in names:
        path = folder / name
        if not name.startswith(".") and not path.exists():
            raise InputError(f"{path}: this link leads nowhere. Mend it, or remove it.")


def _check_file_names(folder: Path, names: list[str]) -> None:
    for wanted in (METADATA_NAME, SCRIPT_NAME, WORKAROUND_NAME):
        if wanted not in names:
            _refuse_misspelling(folder, wanted, names)
    if METADATA_NAME not in names:
        raise InputError(f"{folder / SCRIPT_NAME}:1: its metadata is missing. Add repro.yaml beside it.")
    if SCRIPT_NAME not in names:
        raise InputError(f"{folder / METADATA_NAME}:1: its script is missing. Add repro.py beside it.")


def _refuse_misspelling(folder: Path, wanted: str, names: list[str]) -> None:
    for name in names:
        meant = name.lower().removesuffix(".txt").replace(".yml", ".yaml")
        if meant == wanted:
            raise InputError(f"{folder / name}:1: the name must be exactly {wanted}. Rename the file.")

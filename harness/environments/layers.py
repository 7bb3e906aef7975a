"""Adds packages on top of a cached environment, changing neither it nor its torch.

A layer is a virtual environment that looks in its base after itself. While uv installs, stubs tell it what the base
already has.
"""

import json
import pkgutil
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name

from harness.core.builds import Environment, Manifest
from harness.core.torch_facts import belongs_to_torch
from harness.environments import disk, tools
from harness.environments.cache import MARKER, Cache, interpreter
from harness.util.errors import InputError
from harness.util.files import built_whole, digest, remove_tree, stamp, write_text
from harness.util.progress import Progress


@dataclass(frozen=True)
class AddedPackages:
    """`forced` ignores what the packages ask of torch. `wheels_only` runs none of their code while installing."""

    requirements: tuple[str, ...] = ()
    forced: bool = False
    wheels_only: bool = False

    def already_in(self, manifest: Manifest) -> bool:
        return all(_is_satisfied(text, manifest.distributions) for text in self.requirements)


def parse_with(text: str) -> str:
    """The value of --with: a requirement as it is, or a project's path made absolute."""
    path, bracket, extras = text.partition("[")
    if (path.startswith((".", "~")) or re.search(r"[/\\]|\.whl$", path)) and "://" not in path:
        if not (found := Path(path).expanduser()).exists():
            raise InputError(f"--with: {path} does not exist. Give the path of a project or a wheel.")
        return f"{found.resolve()}{bracket}{extras}"
    try:
        Requirement(text)
    except InvalidRequirement:
        raise InputError(f"--with: '{text}' is not a requirement. Write one like \"scipy>=1.10\".") from None
    return text


def layer_over(base: Environment, extras: AddedPackages, cache: Cache, progress: Progress) -> Environment:
    """Raises ConflictError if the packages cannot live with this torch. The base must be leased."""
    paths = [Path(text.partition("[")[0]) for text in extras.requirements if _is_path(text)]
    name = digest([extras, *map(stamp, paths)])
    folder = cache.root / "layers" / base.manifest.folder / name
    if not (folder / MARKER).exists():
        with cache.changing(progress), progress.task(f"{base.manifest.column.env}: adding packages"):
            if not (folder / MARKER).exists():
                disk.remove_half_built(cache)
                with built_whole(folder):
                    _build(base, extras, folder, cache)
                disk.trim(cache, progress)
    site, manifest = _site(folder), base.manifest
    added = json.loads((folder / MARKER).read_text())
    # A project keeps its version number while its code changes.
    changes = {
        "setup": manifest.setup.adding(added, {"local-projects": name} if paths else {}),
        "distributions": manifest.distributions | added,
        "modules": manifest.modules | {module.name for module in pkgutil.iter_modules([str(site)])},
        "site": (*manifest.site, str(site)),
        "prefixes": (*manifest.prefixes, str(folder)),
    }
    return Environment(interpreter(folder), manifest.model_copy(update=changes), base=base.python)


def _build(base: Environment, extras: AddedPackages, folder: Path, cache: Cache) -> None:
    tools.uv(cache, "venv", "--no-project", "--python", base.python, folder)
    site, installed = _site(folder), base.manifest.distributions
    stubs = [_write_stub(site, name, version) for name, version in installed.items()]
    asked = {canonicalize_name(Requirement(text).name) for text in extras.requirements if not _is_path(text)}
    # numpy is held too: torch is compiled against it.
    held = [name for name in installed if name == "torch" or (name not in asked and _is_held(name))]
    with tools.workbench(cache) as bench:
        tools.uv(
            cache,
            *("pip", "install", "--python", str(interpreter(folder)), *(["--no-build"] if extras.wheels_only else [])),
            "--overrides" if extras.forced else "--constraints",
            tools.lines_file(bench / "held.txt", [f"{name}=={installed[name]}" for name in held]),
            *("--", *extras.requirements),
        )
    for stub in stubs:
        if (stub / "STUB").exists():
            remove_tree(stub)
    added = {canonicalize_name(each.name): each.version for each in metadata.distributions(path=[str(site)])}
    write_text(site / "torch-repro-base.pth", _link_to(base.manifest.site))
    write_text(folder / MARKER, json.dumps(added, sort_keys=True))


def _link_to(folders: Iterable[str]) -> str:
    return "".join(f"import site; site.addsitedir({folder!a})\n" for folder in folders)


def _write_stub(site: Path, name: str, version: str) -> Path:
    stub = site / f"{name.replace('-', '_')}-{version}.dist-info"
    write_text(stub / "METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n")
    write_text(stub / "STUB", "")
    write_text(stub / "RECORD", "".join(f"{stub.name}/{file},,\n" for file in ("METADATA", "STUB", "RECORD")))
    return stub


def _site(folder: Path) -> Path:
    return next(folder.glob("lib/python*/site-packages"), folder / "Lib" / "site-packages")


def _is_held(name: str) -> bool:
    return name == "numpy" or belongs_to_torch(name)


def _is_path(text: str) -> bool:
    return Path(text).is_absolute()


def _is_satisfied(text: str, installed: Mapping[str, str]) -> bool:
    if _is_path(text) or (requirement := Requirement(text)).url or requirement.extras:
        return False
    version = installed.get(canonicalize_name(requirement.name))
    return version is not None and requirement.specifier.contains(version, prereleases=True)

"""Asks an interpreter what it is (inside/probe.py)."""

import json
import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

from harness.core.builds import LOCAL, Column, EnvId, Environment, Manifest, Setup
from harness.core.torch_facts import belongs_to_torch
from harness.core.versions import bare, parse_version
from harness.environments.cache import interpreter
from harness.util import host
from harness.util.errors import InputError, InstallError
from harness.util.files import digest
from harness.util.process import INSIDE, spawn
from harness.util.text import one_line

_SECONDS = 600


def machine_digest() -> str:
    """A manifest made under another one has to be made again."""
    return digest([host.hardware(), host.compiler()])


def inspect_installed(
    env: EnvId, source: str, python: str, folder: Path, packages: dict[str, str], files: dict[str, str]
) -> Manifest:
    """Refuses an environment that does not import, or is not what its id says."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    answer = _probe(interpreter(folder), variables | {"PYTHONNOUSERSITE": "1"}, "numpy", "torchvision")
    manifest = _manifest(answer, str(env), source, packages, files).model_copy(update={"folder": folder.name})
    column, reported = manifest.column, parse_version(answer["torch"])
    # conda-forge's builds of a release can call themselves its alpha.
    same_version = reported == env.version if env.version.is_devrelease else bare(reported) == bare(env.version)
    if not (same_version and column.is_build(env.build) and column.python == python):
        build = f"CUDA {column.cuda}" if column.cuda else "CPU"
        raise InstallError(f"it turned out to be a {build} build of torch {answer['torch']} on Python {column.python}")
    return manifest


def inspect_local(path: str) -> Environment:
    """An interpreter that the user already has. It keeps the settings by which it finds its packages."""
    given = Path(path).expanduser()
    python = shutil.which(interpreter(given) if given.is_dir() else given)
    if not python:
        raise InputError(f"--python {path}: no such program. Give the path of a Python interpreter that has torch.")
    try:
        answer = _probe(Path(python).absolute(), dict(os.environ) | _search_path())
        env = f"{parse_version(answer['torch'])}-{LOCAL}"
    except (InstallError, ValueError) as error:
        raise InstallError(
            f"--python {path}: {error}. Give an interpreter, 3.8 or later, that imports torch."
        ) from None
    # The rest of what the user has installed is nobody's business in published results.
    stack = {name: each for name, each in answer["distributions"].items() if belongs_to_torch(name) or name == "numpy"}
    variables = _search_path() | ({"PYTHONUSERBASE": answer["user_base"]} if answer["user_base"] else {})
    return Environment(Path(answer["executable"]), _manifest(answer, env, LOCAL, stack, {}), variables)


def _search_path() -> dict[str, str]:
    folders = [os.path.abspath(each) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep) if each]
    return {"PYTHONPATH": os.pathsep.join(folders)} if folders else {}


def _probe(python: Path, variables: dict[str, str], *modules: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder:
        answer = Path(folder, "answer.json")
        command = [str(python), str(INSIDE / "probe.py"), str(answer), *modules]
        ending = spawn(command, folder=Path.cwd(), variables=variables, leftovers=Path(folder)).wait(_SECONDS)
        if ending.code == 0 and answer.exists():
            return dict(json.loads(answer.read_text()))
    last = ending.output.strip().rpartition("\n")[2] or f"exit status {ending.code}"
    raise InstallError(f"torch does not import ({one_line(last, 300)})")


def _manifest(
    answer: dict[str, Any], env: str, source: str, packages: dict[str, str], files: dict[str, str]
) -> Manifest:
    python = ".".join(answer["python"].split(".")[:2])
    return Manifest(
        column=Column(
            env=env, source=source, platform=host.PLATFORM, python=python, cuda=answer["cuda"], gpu=answer["gpu"]
        ),
        setup=Setup(
            python=answer["python"],
            torch=answer["torch"],
            commit=answer["commit"],
            packages=packages,
            files=files,
            cpu=host.cpu(),
            compiler=host.compiler(),
        ),
        distributions=answer["distributions"],
        modules=answer["modules"],
        hardware=machine_digest(),
        site=answer["site"],
        prefixes=answer["prefixes"],
    )

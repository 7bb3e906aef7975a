"""Starts a program in an interpreter of its own."""

from collections.abc import Mapping
from pathlib import Path

from harness.catalog.command import Command
from harness.catalog.repro import ReproScript
from harness.catalog.subject import Program
from harness.core.builds import Environment
from harness.execution.commands import RunnerCommand
from harness.execution.sandbox import sandbox_prefix
from harness.execution.scratch import Scratch
from harness.execution.variables import script_variables
from harness.util.process import INSIDE, SupervisedProcess, spawn


def start_fresh(
    environment: Environment,
    program: Program,
    scratch: Scratch,
    added_variables: Mapping[str, str],
    sandbox: bool,
) -> SupervisedProcess:
    variables = script_variables(environment, scratch, added_variables)
    runner = RunnerCommand(environment.python, scratch)
    if isinstance(program, Command):
        folder = program.folder
        words = runner.for_command(program, variables["PATH"])
    else:
        folder = scratch.work
        words = runner.for_script(scratch.location_of(program))
    prefix = []
    if sandbox:
        prefix = sandbox_prefix(_readable_paths(environment, program), scratch.folder, folder)
    return spawn(words, folder=folder, variables=variables, leftovers=scratch.root, sandbox=prefix)


def _readable_paths(environment: Environment, program: Program) -> list[str]:
    manifest = environment.manifest
    own_paths = [str(path) for path in _paths_outside_scratch(program)]
    return [*manifest.prefixes, *manifest.site, str(INSIDE), *own_paths]


def _paths_outside_scratch(program: Program) -> list[Path]:
    if isinstance(program, Command):
        return [program.folder]
    if isinstance(program, ReproScript):
        return []
    return [program.path, *program.companions, *program.bulky]

"""Joins what a subject asks for with the command's settings."""

from harness.catalog.script import Script
from harness.catalog.subject import Program, Subject
from harness.environments.layers import AddedPackages
from harness.execution.executor import Job
from harness.measure.settings import DEFAULT_SECONDS, Settings
from harness.util.errors import InputError


def job_for(subject: Subject, program: Program, settings: Settings) -> Job:
    """`program` is the subject's own, or its workaround."""
    needs = subject.needs
    return Job(
        program=program,
        seconds=float(settings.seconds or needs.timeout or DEFAULT_SECONDS),
        memory=settings.memory,
        variables={**needs.variables, **settings.variables},
        sandbox=settings.sandbox,
        fresh=needs.fresh or bool(needs.packages),
    )


def packages_for(subject: Subject, settings: Settings) -> AddedPackages:
    declared = subject.needs.packages
    inline = subject.program.dependencies if isinstance(subject.program, Script) else ()
    requirements = (*declared, *inline, *settings.requirements, *settings.pins)
    if not requirements:
        return AddedPackages()
    forced = bool(declared or settings.pins)
    return AddedPackages(requirements, forced=forced, wheels_only=settings.sandbox)


def check_finds_installed_torch(program: Program) -> None:
    """Python looks beside the script first, so every build would give the result of a torch that is there."""
    for local_torch in (program.folder / "torch" / "__init__.py", program.folder / "torch.py"):
        if local_torch.exists():
            raise InputError(
                f"{local_torch} would be imported instead of each build's torch. Work from another folder."
            )

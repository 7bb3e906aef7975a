"""Prints the answer of `envs list`."""

from harness.environments.command import CacheListing, ListedEnvironment
from harness.util.text import count, size


def listing_json(listing: CacheListing) -> dict[str, object]:
    return {
        "cache": str(listing.folder),
        "bytes": listing.byte_count,
        "cap": listing.cap,
        "environments": [_environment_json(environment) for environment in listing.environments],
    }


def print_listing(listing: CacheListing) -> None:
    for environment in listing.environments:
        print(_row(environment))
    environments = count(len(listing.environments), "environment")
    print(f"{environments} in {listing.folder}: {size(listing.byte_count)} of {size(listing.cap)}, shared files once.")


def _environment_json(environment: ListedEnvironment) -> dict[str, object]:
    return {
        "env": environment.column.env,
        "source": environment.column.source,
        "python": environment.column.python,
        "interpreter": str(environment.interpreter),
        "bytes": environment.byte_count,
        "size": size(environment.byte_count),
        "last_used": _last_used(environment),
        "in_use": environment.in_use,
    }


def _row(environment: ListedEnvironment) -> str:
    column = environment.column
    identity = f"{column.env:22} {column.source:12} py{column.python:5}"
    status = "in use" if environment.in_use else ""
    return f"{identity} {size(environment.byte_count):>8}  {_last_used(environment)} {status}"


def _last_used(environment: ListedEnvironment) -> str:
    return environment.last_used.isoformat(" ", "minutes")

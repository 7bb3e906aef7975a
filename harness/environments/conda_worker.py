"""Everything that py-rattler does, started by path so that its memory and threads stay out of the harness.

The one argument is a JSON file, which holds the request and is replaced by the answer. `list` answers with the
packages of some names; `solve` with the packages that some specs need; `install` also puts those in `prefix`.
Exit code 2 means that there is no solution.
"""

import asyncio
import json
import os
import sys
from pathlib import Path
from typing import Any

import requests
from rattler import Channel, Gateway, RepoDataRecord, Subdir, VirtualPackage, install, solve
from rattler.exceptions import SolverError

_FAILED = 1
_NO_SOLUTION = 2


async def _answer(request: dict[str, Any]) -> list[RepoDataRecord]:
    channel = Channel(request["channel"])
    cache = Path(request["cache"])
    gateway = Gateway(cache_dir=cache / "repodata")
    if request["do"] == "list":
        return await _list(channel, gateway, request["names"])
    records = await solve([channel], request["specs"], gateway=gateway, virtual_packages=VirtualPackage.detect())
    if request["do"] == "install":
        await install(records, request["prefix"], cache_dir=cache / "packages", show_progress=False)
    return records


async def _list(channel: Channel, gateway: Gateway, names: list[str]) -> list[RepoDataRecord]:
    if channel.base_url.startswith("http"):
        # rattler would retry a silent host for minutes.
        requests.head(f"{channel.base_url}noarch/repodata.json", timeout=(4, 10))
    by_subdir = await gateway.query([channel], [Subdir.current(), "noarch"], names, recursive=False)
    records = []
    for subdir_records in by_subdir:
        records.extend(subdir_records)
    return records


def _main(exchange: Path) -> int:
    try:
        request = json.loads(exchange.read_text())
        records = asyncio.run(_answer(request))
    except requests.RequestException:
        return _fail("no answer", _FAILED)
    except SolverError as error:
        return _fail(str(error), _NO_SOLUTION)
    except Exception as error:
        return _fail(str(error), _FAILED)
    documents = ",".join(record.to_json() for record in records)
    exchange.write_text(f"[{documents}]")
    return 0


def _fail(message: str, exit_code: int) -> int:
    print(f"error: {message}", flush=True)
    return exit_code


if __name__ == "__main__":
    # rattler's threads can crash an interpreter that is shutting down.
    os._exit(_main(Path(sys.argv[1])))

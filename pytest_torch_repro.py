"""The pytest plugin, which lets pytest collect repros.

pytest loads it in every project where torch-repro is installed, and that project may have a `harness` of its own.
So it stands outside that package, and imports nothing of it until asked.
"""

from importlib import import_module

import pytest

_COLLECTION_MODULE = "harness.cli.pytest_collection"
_OPTIONS_THAT_TURN_IT_ON = ("torch_repro", "repro_env", "repro_tier", "repro_python")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("torch-repro")
    group.addoption("--torch-repro", action="store_true", help="collect repro.yaml files, one item per environment")
    group.addoption("--repro-env", action="append", default=[], metavar="ID", help="an environment (repeatable)")
    group.addoption("--repro-tier", metavar="NAME", help="a tier of the matrix (default: default)")
    group.addoption("--repro-python", action="append", default=[], metavar="PATH", help="an interpreter with torch")
    group.addoption("--repro-matrix", metavar="FILE", help="the matrix (default: ./matrix.yaml, else the bundled one)")
    group.addoption("--repro-index", metavar="URL|DIR", help="take builds from this index or folder of wheels")
    group.addoption("--repro-rerun", action="store_true", help="run even what this machine has already measured")
    parser.addini("torch_repro", "the same as --torch-repro", type="bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    asked_by_option = any(config.getoption(name) for name in _OPTIONS_THAT_TURN_IT_ON)
    if not asked_by_option and not config.getini("torch_repro"):
        return
    try:
        collection = import_module(_COLLECTION_MODULE)
    except ModuleNotFoundError as error:
        if not _COLLECTION_MODULE.startswith(f"{error.name}"):
            raise
        raise pytest.UsageError(
            f"{import_module('harness').__file__} hides torch-repro's package, which is also called harness. "
            "Run the repros with `torch-repro run`, or start pytest where that module is not on the path."
        ) from None
    config.addinivalue_line("markers", "slow: a repro that compiles C++ or hangs")
    config.pluginmanager.register(collection.ReproCollection(config), "torch-repro-collection")

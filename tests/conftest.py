import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_configure():
    # A shell starts a background job with SIGINT ignored, and children inherit that. Tests send it as Ctrl-C would.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """Many tests wait for a time limit or a process, so there are more workers than cores."""
    return os.cpu_count() + 2


def pytest_runtest_setup(item):
    if sys.platform != "linux" and (item.get_closest_marker("linux") or "bubblewrap" in item.fixturenames):
        pytest.skip("needs Linux")


def _world(request):
    # The contract is tested through real commands alone.
    may_fork = request.path.parent.name != "contract"
    # Not tmp_path: scripts put sockets under TMPDIR, and their paths must be short.
    with tempfile.TemporaryDirectory(prefix="w") as folder:
        world = World(Path(folder).resolve(), may_fork)
        yield world
        world.server.shutdown()
        world.server.server_close()


world = pytest.fixture(_world, name="world")
shared_world = pytest.fixture(_world, name="shared_world", scope="module")


@pytest.fixture
def bubblewrap():
    """CI installs it, so there its absence is a failure."""
    works = (
        shutil.which("bwrap") and subprocess.run(["bwrap", "--unshare-all", "--bind", "/", "/", "true"]).returncode == 0
    )
    if not works:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("bubblewrap is missing or does not work here")

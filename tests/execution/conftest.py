import os
import subprocess

import pytest


@pytest.fixture
def overlay(tmp_path):
    """Skips where a user may mount nothing. CI allows it, so there that is a failure."""
    for name in ("lower", "upper", "work"):
        (tmp_path / name).mkdir()
    mount = "mount -t overlay overlay -o lowerdir=lower,upperdir=upper,workdir=work,userxattr lower"
    if subprocess.run(f"unshare --map-root-user --mount {mount}", shell=True, cwd=tmp_path).returncode != 0:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("overlays do not work here")

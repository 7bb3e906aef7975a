"""The wheel and the noxfile, as a user meets them."""

import json
import subprocess
import sys
import zipfile

from uv import find_uv_bin

from harness.catalog.workspace import BUNDLED


def nox(*arguments):
    command = [sys.executable, "-m", "nox", "--script-mode", "none", "--list", "--json", *arguments]
    return [each["session"] for each in json.loads(subprocess.check_output(command, cwd=BUNDLED))]


def test_sessions_and_tags():
    named = {"repro", "bisect", "bench", "report", "tests", "lint", "matrix(2.1.0-cpu)"}
    assert set(nox("-s", *named)) == named
    assert nox("-t", "2.10.0") == ["matrix(2.10.0-cpu)", "matrix(2.10.0-cuda)"]
    assert all(name.endswith("-cuda)") for name in nox("-t", "cuda"))


def test_the_wheel_carries_the_catalogue_and_runs_from_anywhere(world):
    build = [find_uv_bin(), "build", "-q", "--wheel", "--no-build-isolation", "-p", sys.executable, "-o", world.root]
    subprocess.run(build, cwd=BUNDLED, check=True)
    with zipfile.ZipFile(next(world.root.glob("*.whl"))) as wheel:
        assert any(name.startswith("harness/bundled/results/") for name in wheel.namelist())
        assert "pytest_torch_repro.py" in wheel.namelist()
        wheel.extractall(world.root / "site")
    world.cpu_build(code="has_cuda = False")
    installed = {"PYTHONPATH": str(world.root / "site")}
    assert world.run("has-cuda-deprecated", **installed).cell["outcome"]["kind"] == "ok"
    assert "bundled catalogue" in world.run("--publish", **installed).err


def test_an_editable_install_points_at_the_checkout(tmp_path):
    build = "import sys, hatchling.build; hatchling.build.build_editable(sys.argv[1])"
    subprocess.run([sys.executable, "-c", build, tmp_path], cwd=BUNDLED, check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert [wheel.read(name).decode().strip() for name in wheel.namelist() if name.endswith(".pth")] == [
            str(BUNDLED)
        ]

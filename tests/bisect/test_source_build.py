"""`git bisect run`, in a real repository whose checkout stands in for a source build."""

import subprocess
import sys

import pytest
from support.standin import torch_files, write_files

BUILT_FROM_HEAD = "import subprocess\nversion.git_version = subprocess.getoutput(f'git -C {os.path.dirname(__file__)} rev-parse HEAD')\n"
BEHAVIOURS = {
    ".": "def op(): pass",
    "a": "def op(): raise ValueError(f'size {os.getpid()}')",
    "u": "def op(): raise KeyError('unrelated')",
    "x": "raise ImportError('does not build')",
}


class Repository:
    def __init__(self, world, pattern):
        self.world = world
        self.git("init", "-q")
        self.commits = [self._commit(letter) for letter in pattern]
        world.variables |= {"PYTHONPATH": str(world.work / "source")}
        write_files(world.work, {"source/s.py": "import torch\ntorch.op()"})
        self.command = ["bisect", "source/s.py", "--python", sys.executable]

    def git(self, *arguments):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
        options = {"cwd": self.world.work, "env": self.world.variables, "text": True, "capture_output": True}
        return subprocess.run(["git", *identity, *arguments], **options).stdout.strip()

    def step(self, position, *options):
        self.git("checkout", "-q", self.commits[position])
        return self.world(*self.command, *options)

    def bisect(self, *options):
        self.git("bisect", "start", self.commits[-1], self.commits[0])
        self.git("bisect", "run", sys.executable, "-m", "harness", *self.command, *options)
        return self.commits.index(self.git("rev-parse", "refs/bisect/bad"))

    def _commit(self, letter):
        # Bytecode is checked by size and whole seconds, which commits made this fast can share.
        padding = "#" * 100 * list(BEHAVIOURS).index(letter)
        write_files(
            self.world.work / "source", torch_files("2.5.0a0", f"{BUILT_FROM_HEAD}{BEHAVIOURS[letter]}\n{padding}")
        )
        self.git("add", "source/torch/__init__.py")
        self.git("commit", "-q", "--allow-empty", "-m", letter)
        return self.git("rev-parse", "HEAD")


def test_git_finds_a_regression_past_broken_and_unrelated_commits(world):
    repository = Repository(world, "..xu.aaa")
    assert repository.step(-1, "--remember").code == 0
    assert [repository.step(position).code for position in (0, 2, 3, 5)] == [0, 125, 125, 1]
    assert repository.bisect() == 5


def test_git_finds_a_fix(world):
    assert Repository(world, "aua..").bisect("--fix", "--match", "size") == 3


def test_the_failure_can_be_learnt_from_a_release(world):
    world.cpu_build("2.3.1", BEHAVIOURS["a"])
    repository = Repository(world, "ua")
    assert "instead of each build's torch" in repository.step(0, "--bad", "2.3.1").err
    repository.command[1] = str((world.work / "source/s.py").rename(world.root / "s.py"))
    assert [repository.step(position, "--bad", "2.3.1").code for position in (0, 1)] == [125, 1]


def test_the_failure_can_come_from_a_repros_expectations(world):
    repository = Repository(world, "a")
    world.repro("one", "import torch\ntorch.op()", "expect: {raises: ValueError, message: size}")
    repository.command[1] = "one"
    result = repository.step(0, "--json")
    assert (result.code, result.json["side"]) == (1, "bad")
    assert "Hunting: ValueError: size" in result.err


@pytest.mark.parametrize(
    "options", [[], ["--bogus"], ["--match", "x", "--python", "absent"], ["--match", "x", "--all"]]
)
def test_the_harnesss_own_errors_stop_git(world, options):
    assert Repository(world, "a").step(0, *options).code == 128


def test_a_stale_build_is_warned_of(world):
    repository = Repository(world, "a")
    assert "not from HEAD" not in repository.step(0, "--match", "size").err
    write_files(world.work / "source", torch_files("2.5.0a0", BEHAVIOURS["a"], commit="f" * 40))
    assert "built from ffffffffffff, not from HEAD" in world(*repository.command, "--match", "size").err

"""`python repro.py` is the truth: neither the runner nor the fork may show."""

import os
import subprocess

import pytest
from support.standin import torch_files, wheel
from support.world import ENV

from harness.catalog.plain_script import PlainScript
from harness.execution.preload import preload_for, why_not_forkable

pytestmark = [pytest.mark.linux, pytest.mark.xdist_group("fork")]

SPAWN = """
import multiprocessing
def work():
    print("in", __name__)
if __name__ == "__main__":
    child = multiprocessing.get_context("spawn").Process(target=work)
    child.start()
    child.join()
"""
SCRIPTS = {
    "main": "print(__name__, __spec__, __package__, __doc__, sorted(globals()), sys.modules['__main__'].__dict__ is globals())",
    "argv": "print(len(sys.argv), os.path.basename(sys.argv[0]), sys.path[0] == os.path.dirname(__file__), len(sys.path))",
    "at_exit": "import atexit\natexit.register(print, 'second')\natexit.register(print, 'first')\nsys.exit(0)",
    "exit_code": "print('leaving')\nsys.exit(256)",
    "thread": "import threading, time\nthreading.Thread(target=lambda: (time.sleep(0.2), print('late'))).start()",
    "daemon_thread": "import threading, time\nthreading.Thread(target=time.sleep, args=[600], daemon=True).start()",
    "finalizer": "class A:\n    def __del__(self, say=print):\n        say('freed')\na = A()",
    "unflushed": "out = open(os.dup(1), 'w')\nout.write('buffered')",
    "temporary": "import weakref\nweakref.finalize(sys, print, 'finalized')",
    "filters": "import warnings\nprint(warnings.filters)\nwarnings.warn('hidden', DeprecationWarning, stacklevel=2)",
    "signals": "import signal\nprint([signal.getsignal(number) for number in (2, 13, 15, 17)], signal.set_wakeup_fd(-1))",
    "children": "import subprocess\nprint(subprocess.run(['false']).returncode)",
    "modules": "print([name for name in ('json', 'socket', 'ctypes', 'runner', 'supervisor', 'torch._dynamo') if name in sys.modules])",
    "before_compile": "print('torch._dynamo' in sys.modules, hasattr(torch, '_dynamo'), 'fractions' in sys.modules)\ntorch.compile(1)\nprint(torch._dynamo.__name__)",
    "shared_import": "import fractions\nprint('torch._dynamo' in sys.modules)\ntorch.compile(1)\nprint(torch._dynamo.fractions is fractions)",
    "streams": "print(sys.stdout.encoding, sys.stdout.isatty(), sys.stdout.seekable(), repr(sys.stdin.read()), sys.flags.optimize)",
    "spawn": SPAWN,
}  # fmt: skip


@pytest.fixture(scope="module")
def runs(shared_world):
    shared_world.cpu_build()
    names = [shared_world.script(name, f"import os, sys, torch\n{source}") for name, source in SCRIPTS.items()]
    python = shared_world("envs", "python", ENV).out.strip()
    forked = shared_world.run(*names).cells
    fresh = shared_world.run(*names, "--fresh").cells
    return python, forked, fresh


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_behaves_as_under_python(shared_world, runs, name):
    python, forked, fresh = runs
    truth = subprocess.run(
        [python, shared_world.work / f"{name}.py"], input="", capture_output=True, text=True, env={"PATH": os.defpath}
    )
    assert truth.returncode == 0
    assert truth.stderr == ""
    assert not forked[name]["fresh"]
    assert fresh[name]["fresh"]
    assert forked[name]["outcome"]["output"] == fresh[name]["outcome"]["output"] == truth.stdout.strip()


@pytest.mark.parametrize("fresh", [False, True], ids=["forked", "fresh"])
def test_signals_that_the_harness_ignores_reach_scripts(world, fresh):
    """A shell starts a background job with SIGINT and SIGQUIT ignored, and nohup ignores SIGHUP."""
    world.cpu_build()
    source = """
        import signal, torch
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler
        assert signal.getsignal(signal.SIGQUIT) is signal.SIG_DFL
        assert signal.getsignal(signal.SIGHUP) is signal.SIG_DFL
        signal.raise_signal(signal.SIGINT)
    """
    scripts = [world.script(name, source) for name in "ab"]
    options = ["--fresh"] if fresh else []
    ignoring = ["sh", "-c", 'trap "" INT QUIT HUP; exec "$@"', "sh"]
    cell = world.run(*scripts, *options, before=ignoring).cells["a"]
    assert cell["outcome"]["type"] == "KeyboardInterrupt"
    assert cell["fresh"] == fresh


def test_torch_and_dynamo_are_imported_once(world):
    world.cpu_build()
    source = "import torch\ntorch.compile(1)\nprint(torch.IMPORTED_IN, torch._dynamo.IMPORTED_IN)"
    scripts = [world.script(f"s{n}", source) for n in range(4)]
    cells = world.run(*scripts).cells
    assert len({cell["outcome"]["output"] for cell in cells.values()}) == 1


def test_a_wrong_guess_at_what_to_preload_does_not_show(world):
    files = torch_files("2.3.1", "PATCHED = False")
    files["torch/_dynamo/__init__.py"] = "import torch; torch.PATCHED = True"
    wheel(world.pytorch / "cpu", "torch", "2.3.1+cpu", files)
    source = "import torch\nif {}:\n    torch.compile(1)\nprint(torch.PATCHED)"
    scripts = [world.script(f"s{compiles}", source.format(compiles)) for compiles in (True, False)]
    cells = world.run(*scripts).cells.values()
    assert [(cell["outcome"]["output"], cell["fresh"]) for cell in cells] == [("True", False), ("False", False)]


def test_forks_get_their_own_seeds_and_folders(world):
    seeded = "import random, tempfile\ntempfile.gettempdir()\ndefault_generator = random.Random()"
    world.cpu_build(code=seeded)
    source = "import os, random, tempfile, torch\nprint(random.random(), torch.default_generator.random())\n"
    source += "for folder in ('.', os.path.expanduser('~'), tempfile.gettempdir()):\n    os.mkdir(folder + '/mine')"
    scripts = [world.script(f"s{n}", source) for n in range(3)]
    cells = world.run(*scripts).cells.values()
    assert {(cell["outcome"]["kind"], cell["fresh"]) for cell in cells} == {("ok", False)}
    numbers = set()
    for cell in cells:
        numbers.update(cell["outcome"]["output"].split())
    assert len(numbers) == 6


def test_warnings_of_the_import_reach_every_script(world):
    world.cpu_build(code="import warnings; warnings.warn('on import')")
    for cell in world.run(world.script("a", "import torch"), world.script("b", "import torch")).cells.values():
        assert cell["outcome"]["warnings"] == [{"category": "UserWarning", "message": "on import"}]


@pytest.mark.parametrize(
    "code",
    [
        "cuda = types.SimpleNamespace(is_available=bool, _is_in_bad_fork=lambda: os.getpid() != IMPORTED_IN)",
        "import threading, time; threading.Thread(target=time.sleep, args=[600], daemon=True).start()",
    ],
    ids=["touches CUDA", "starts a thread"],
)
def test_an_import_that_makes_forks_unsafe_gets_fresh_processes(world, code):
    world.cpu_build(code=code)
    cells = world.run(world.script("a", "import torch"), world.script("b", "import torch")).cells.values()
    assert [(cell["outcome"]["kind"], cell["fresh"]) for cell in cells] == [("ok", True)] * 2


@pytest.mark.parametrize(
    ("source", "preload"),
    [
        ('"""Doc."""\nimport os\nimport numpy as np\nfrom torch import nn\nos.environ["A"] = "1"', "torch"),
        ("import torch\ntorch.optim.SGD", "torch._dynamo"),
        ("from torch._dynamo import config", "torch._dynamo"),
        ("import os, torch\nos.environ['A'] = '1'\ntorch.compile", "torch"),
        ("from torchvision import models", "torchvision"),
    ],
)
def test_what_is_preloaded(tmp_path, source, preload):
    script = script_in(tmp_path, source)
    assert why_not_forkable(script) is None
    assert preload_for(script) == preload


@pytest.mark.parametrize(
    "source",
    [
        "import os\nos.environ['A'] = '1'\nimport torch",
        "import warnings\nwarnings.simplefilter('error')\nimport torch",
        "import scipy\nimport torch",
        "try:\n    import torch\nexcept ImportError:\n    pass",
        "print(1)",
    ],
)
def test_a_script_that_could_act_before_torch_is_imported_is_not_forked(tmp_path, source):
    assert why_not_forkable(script_in(tmp_path, source)) == "it does not begin by importing torch"


def test_a_script_with_modules_of_its_own_is_not_forked(tmp_path):
    (tmp_path / "helper.py").touch()
    script = script_in(tmp_path, "import torch, helper")
    assert why_not_forkable(script) == "it may import modules from its own folder"


def script_in(folder, source):
    path = folder / "s.py"
    path.write_text(source)
    return PlainScript(path)

"""`python repro.py` is the truth: neither the runner nor the fork may show."""

import os
import subprocess

import pytest
from support.standin import torch_files, wheel
from support.world import ENV

from harness.catalog.plain_script import PlainScript
from harness.execution.preload import preload_for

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
    "signals": "import signal\nprint([signal.getsignal(each) for each in (2, 13, 15, 17)], signal.set_wakeup_fd(-1))",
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
    return python, shared_world.run(*names).cells, shared_world.run(*names, "--fresh").cells


@pytest.mark.parametrize("name", SCRIPTS)
def test_it_behaves_as_under_python(shared_world, runs, name):
    python, forked, fresh = runs
    truth = subprocess.run(
        [python, shared_world.work / f"{name}.py"], input="", capture_output=True, text=True, env={"PATH": os.defpath}
    )
    assert (truth.returncode, truth.stderr) == (0, "")
    assert (forked[name]["fresh"], fresh[name]["fresh"]) == (False, True)
    assert forked[name]["outcome"]["output"] == fresh[name]["outcome"]["output"] == truth.stdout.strip()


def test_torch_and_dynamo_are_imported_once(world):
    world.cpu_build()
    source = "import torch\ntorch.compile(1)\nprint(torch.IMPORTED_IN, torch._dynamo.IMPORTED_IN)"
    cells = world.run(*(world.script(f"s{n}", source) for n in range(4))).cells
    assert len({cell["outcome"]["output"] for cell in cells.values()}) == 1


def test_a_wrong_guess_at_what_to_preload_does_not_show(world):
    files = torch_files("2.3.1", "PATCHED = False") | {
        "torch/_dynamo/__init__.py": "import torch; torch.PATCHED = True"
    }
    wheel(world.pytorch / "cpu", "torch", "2.3.1+cpu", files)
    source = "import torch\nif {}:\n    torch.compile(1)\nprint(torch.PATCHED)"
    cells = world.run(*(world.script(f"s{uses}", source.format(uses)) for uses in (True, False))).cells.values()
    assert [(cell["outcome"]["output"], cell["fresh"]) for cell in cells] == [("True", False), ("False", False)]


def test_forks_get_their_own_seeds_and_folders(world):
    seeded = "import random, tempfile\ntempfile.gettempdir()\ndefault_generator = random.Random()"
    world.cpu_build(code=seeded)
    source = "import os, random, tempfile, torch\nprint(random.random(), torch.default_generator.random())\n"
    source += "for folder in ('.', os.path.expanduser('~'), tempfile.gettempdir()):\n    os.mkdir(folder + '/mine')"
    cells = world.run(*(world.script(f"s{n}", source) for n in range(3))).cells.values()
    assert {(cell["outcome"]["kind"], cell["fresh"]) for cell in cells} == {("ok", False)}
    assert len({number for cell in cells for number in cell["outcome"]["output"].split()}) == 6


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
        ("import os\nos.environ['A'] = '1'\nimport torch", None),
        ("import warnings\nwarnings.simplefilter('error')\nimport torch", None),
        ("import scipy\nimport torch", None),
        ("try:\n    import torch\nexcept ImportError:\n    pass", None),
        ("print(1)", None),
    ],
)
def test_what_is_preloaded(tmp_path, source, preload):
    (tmp_path / "s.py").write_text(source)
    assert preload_for(PlainScript(tmp_path / "s.py")) == preload

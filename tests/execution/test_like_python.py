"""Awkward but ordinary scripts end as under `python script.py`, and leave the user's files as they were."""

import os
import shutil
import subprocess

import pytest
from support.standin import write_files
from support.world import ENV

pytestmark = [pytest.mark.linux, pytest.mark.xdist_group("like python")]

FOLDER = "my prøject, v1:2"
FILES = {
    "above.csv": "above",
    "elsewhere/kept.txt": "kept",
    f"{FOLDER}/epoch=3-step=100.ckpt": "weights",
    f"{FOLDER}/données 1.txt": "accents",
    f"{FOLDER}/.settings": "hidden",
    f"{FOLDER}/data/part0.txt": "zero",
    f"{FOLDER}/data/deep/part1.txt": "one",
    f"{FOLDER}/package/__init__.py": "from .inner import NAME",
    f"{FOLDER}/package/inner.py": "import pathlib\nNAME = (pathlib.Path(__file__).parent / 'name.txt').read_text()",
    f"{FOLDER}/package/name.txt": "packaged",
    f"{FOLDER}/lib/extra.py": "NAME = 'extra'",
}
# Opens a file as torch.save does, unseen by Python.
NATIVE_WRITE = "import ctypes\nos.write(ctypes.CDLL(None).open({}, os.O_WRONLY | os.O_TRUNC), b'new')\n"
SPAWN = """
import multiprocessing
class Reader:
    def __call__(self, name):
        return open(name).read()
if __name__ == "__main__":
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        print(pool.map(Reader(), ["data/part0.txt"]))
"""
SCRIPTS = {
    "odd_name": "print(open('epoch=3-step=100.ckpt').read(), open('données 1.txt').read())",
    "globs": "import glob\nprint(glob.glob('*.ckpt'), sorted(glob.glob('data/**/*.txt', recursive=True)))",
    "computed": "print(open('data/part%d.txt' % 0).read())",
    "beside": "print((Path(__file__).resolve().parent / 'data' / 'part0.txt').read_text())",
    "lists": "print(sorted(name for name in os.listdir() if name != '__pycache__'), Path.cwd().name)",
    "changes_folder": "os.chdir('data')\nprint(open('deep/part1.txt').read())\nraise KeyError('after')",
    "missing": "open('absent.txt')",
    "imports": "import package\nsys.path.append('lib')\nprint(package.NAME, __import__('ex' + 'tra').NAME)",
    "overwrites": "Path('data/part0.txt').write_text('new')\nprint(open(Path(__file__).parent / 'data/part0.txt').read())",
    "overwrites_natively": NATIVE_WRITE.format("b'epoch=3-step=100.ckpt'") + "print(open('epoch=3-step=100.ckpt').read())",
    "appends": "with open('données 1.txt', 'a') as file:\n    file.write('!')\nprint(open('données 1.txt').read())",
    "writes_beside": "out = Path(__file__).with_name('out')\nout.mkdir()\n(out / 'x').touch()\nprint(os.listdir('out'))",
    "removes": "import shutil\nshutil.rmtree('data')\nos.mkdir('data')\nprint(os.listdir('data'))",
    "renames": "os.rename('data', 'old')\nprint(sorted(os.listdir('old')))",
    "child_writes": "os.system('echo shell > data/part0.txt')\nprint(open('data/part0.txt').read())",
    "inner_link": "Path('latest').write_text('new')\nprint(os.path.islink('latest'), open('data/part0.txt').read())",
    "database": "import sqlite3\nprint(sqlite3.connect('x.db').execute('create table t (a)').fetchall())",
    "spawn": SPAWN,
    "pickles": "import pickle\nclass A: pass\nPath('a.pkl').write_bytes(pickle.dumps(A()))\nprint(type(pickle.load(open('a.pkl', 'rb'))))",
    "own_source": "import inspect\ndef f(): pass\nprint(inspect.getsource(f), len(open(sys.argv[0]).read()))",
    "arguments": "import argparse\nprint(argparse.ArgumentParser().parse_args())",
    "needs_argument": "import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument('x')\nparser.parse_args()",
    "input": "input()",
    "thread_fails": "import threading\nthreading.Thread(target=lambda: 1 / 0).start()",
    "long_string": f"text = '{'天气很好 ' * 24}'",
    "long_sum": "print(1" + "+1" * 800 + ")",
    "low_recursion_limit": "sys.setrecursionlimit(12)\nraise ValueError('mine')",
    "empty_path": "sys.path.clear()\nraise ValueError('mine')",
    "exit_256": "sys.exit(256)",
    "exit_257": "sys.exit(257)",
    "exit_minus_1": "sys.exit(-1)",
    "exit_minus_256": "raise SystemExit(-256)",
    "exit_huge": "sys.exit(2**64)",
    "exit_true": "sys.exit(True)",
    "exit_false": "sys.exit(False)",
    "exit_float": "sys.exit(0.0)",
    "exit_text": "sys.exit('no')",
    "exit_builtin": "exit()",
    "exit_handler": "import atexit\natexit.register(os._exit, 0)\nraise ValueError('forgiven')",
    "exit_hook": "sys.excepthook = lambda *_: sys.exit(0)\nraise ValueError('forgiven')",
}  # fmt: skip
# A sandbox shows only the script's own folder, without its hidden files.
OUTSIDE_A_SANDBOX = {
    "above": "print(open('../above.csv').read(), (Path(__file__).parents[1] / 'above.csv').read_text())",
    "writes_above": "Path('../above.csv').write_text('new')\nPath('../new.txt').touch()",
    "hidden": "print(open('.settings').read())",
    "outer_link": "print(open('linked/kept.txt').read())\nPath('linked/kept.txt').write_text('new')",
}
ENCODED = {
    "latin_1": b"# coding: latin-1\nimport torch\nprint(ascii('\xe9'))\n",
    "byte_order_mark": b"\xef\xbb\xbfimport torch\r\nraise ValueError('crlf')\r\n",
}
MODES = {"forked": [], "fresh": ["--fresh"], "sandboxed": ["--sandbox"]}


def make_project(root):
    write_files(root, FILES)
    folder = root / FOLDER
    for name, source in (SCRIPTS | OUTSIDE_A_SANDBOX).items():
        (folder / f"{name}.py").write_text(f"import os, sys, torch\nfrom pathlib import Path\n{source}\n")
    for name, content in ENCODED.items():
        (folder / f"{name}.py").write_bytes(content)
    (folder / "latest").symlink_to(folder / "data/part0.txt")
    (folder / "linked").symlink_to(root / "elsewhere")
    return folder


def contents(root):
    return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}


@pytest.fixture(scope="module")
def truths(shared_world):
    shared_world.cpu_build()
    python = shared_world("envs", "python", ENV).out.strip()
    ended = {}
    for name in [*SCRIPTS, *OUTSIDE_A_SANDBOX, *ENCODED]:
        folder = make_project(shared_world.root / "truth")
        command = [python, f"{name}.py"]
        ended[name] = subprocess.run(
            command, cwd=folder, input="", capture_output=True, text=True, env={"PATH": os.defpath}
        )
        shutil.rmtree(folder.parent)
    shared_world.work = make_project(shared_world.work)
    return ended


def agrees(outcome, truth):
    if truth.returncode == 0:
        return outcome["kind"] == "ok" and (truth.stderr or outcome["output"] == truth.stdout.strip("\n"))
    if outcome["type"] == "SystemExit":
        return outcome["message"] in (str(truth.returncode), truth.stderr.strip())
    return truth.stderr.endswith(f"{outcome['type']}: {outcome['message']}\n")


@pytest.mark.parametrize("mode", MODES)
def test_they_end_as_under_python(shared_world, truths, mode, overlay, request):
    names = [*SCRIPTS, *ENCODED]
    if mode == "sandboxed":
        request.getfixturevalue("bubblewrap")
    else:
        names += OUTSIDE_A_SANDBOX
    before = contents(shared_world.work.parent)
    cells = shared_world.run(*(f"{name}.py" for name in names), *MODES[mode]).cells
    assert {name: cells[name]["outcome"] for name in names if not agrees(cells[name]["outcome"], truths[name])} == {}
    assert cells["overwrites"]["fresh"] == (mode != "forked")
    assert contents(shared_world.work.parent) == before


def test_modules_named_like_standard_ones_do_not_hide_the_error(world):
    world.cpu_build()
    write_files(world.work, {f"sub/{name}.py": "x = 1" for name in ("traceback", "tokenize", "linecache", "ast")})
    scripts = [
        world.script("sub/a", "import torch\nraise ValueError('mine')"),
        world.script("sub/b", "import torch, traceback\ntraceback.y"),
    ]
    cells = world.run(*scripts).cells
    assert [cell["outcome"]["type"] for cell in cells.values()] == ["ValueError", "AttributeError"]

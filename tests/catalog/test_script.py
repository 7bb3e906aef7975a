import pytest
from support.standin import write_files

from harness.catalog.named_files import named_files
from harness.catalog.plain_script import PlainScript
from harness.catalog.repro import ReproScript
from harness.util.errors import InputError


def script(folder, source, **others):
    write_files(folder, {"s.py": source, **others})
    return PlainScript(folder / "s.py")


def test_the_syntax_digest_ignores_comments_and_layout_only(tmp_path):
    plain = script(tmp_path, "x = f(1, 'a')\n").syntax_digest
    assert script(tmp_path, '# why\nx = f(\n    1, "a",\n)  # so\n').syntax_digest == plain
    others = {script(tmp_path, f"x = f({value}, 'a')\n").syntax_digest for value in ("0", "True", "1.0", "None", "''")}
    assert len(others | {plain}) == 6


def test_the_syntax_digest_is_the_same_on_every_python(tmp_path):
    source = "class A:\n    def f(self, x=0, *y):\n        return f'{x!r:>4} {y}' if x else [b'', ...]\n"
    assert script(tmp_path, source).syntax_digest == "5338af442ba72f24"


def test_a_long_sum_has_a_digest(tmp_path):
    digests = {script(tmp_path, "x = 1" + " + 1" * terms).syntax_digest for terms in (900, 901)}
    assert len(digests) == 2


def test_the_files_that_a_script_names(tmp_path):
    named = ["a.bin", "data/x.txt", "deeper.py", "epoch=3.ckpt", "helper.py", "part7.csv"]
    files = dict.fromkeys([*named, "unrelated.py"], "") | {"helper.py": "import deeper"}
    source = (
        f"import helper\nuse('data/x.txt', 'epoch=3.ckpt', '*.bin', f'part{{n}}.csv', '.', f'{{n}}', '{'天' * 120}')"
    )
    assert named_files(script(tmp_path, source, **files)) == [tmp_path / name for name in named]


@pytest.mark.parametrize(
    "name",
    ["repro.py~", "desktop.ini", "Thumbs.db", ".DS_Store", "repro.py.orig", "a.bak", "a.swp", "#repro.py#", "repro copy.py"],
)  # fmt: skip
def test_a_stray_file_is_no_part_of_a_repro(tmp_path, name):
    write_files(tmp_path, {"repro.py": "x = 1", "data.txt": ""})
    before = ReproScript(tmp_path / "repro.py").syntax_digest
    write_files(tmp_path, {name: ""})
    after = ReproScript(tmp_path / "repro.py")
    assert (after.companions, after.syntax_digest) == ((tmp_path / "data.txt",), before)


UNITTEST = "import unittest\nclass Sums(unittest.TestCase):\n    def test_one(self): pass\n"


@pytest.mark.parametrize(
    ("name", "source", "is_test_file"),
    [
        ("test_a.py", "def test_one(tmp_path): pass", True),
        ("test_a.py", "def test_one(): main()\nprint('loaded')", True),
        ("bug.py", "torch.manual_seed(0)\ndef test_one(): pass", True),
        ("bug.py", "class TestSums:\n    def test_one(self): pass", True),
        ("bug.py", UNITTEST, True),
        ("test_a.py", UNITTEST + "if __name__ == '__main__':\n    unittest.main()", False),
        ("test_a.py", UNITTEST + "Sums().test_one()", False),
        ("test_a.py", "def test_one(): pass\ntest_one()", False),
        ("test_a.py", "def test_one(): pass\nfor f in list(globals().values()): f()", False),
        ("test_a.py", "print(1)", False),
        ("train.py", "def test(model, loader): pass", False),
        ("train.py", "def test_step(batch): pass\ntrain()", False),
    ],
)
def test_which_files_only_define_tests(tmp_path, name, source, is_test_file):
    write_files(tmp_path, {name: source})
    assert PlainScript(tmp_path / name).is_test_file == is_test_file


def test_a_statement_is_named_whole(tmp_path):
    source = script(tmp_path, "for x in y:  # loop\n    f(x,\n      2)  # note\n")
    assert [source.statement_at(line) for line in (1, 2, 3)] == ["for x in y:", "f(x, 2)", "f(x, 2)"]


def test_a_comment_with_a_quote_is_no_part_of_a_statement(tmp_path):
    source = script(tmp_path, "f('a # b',  # it's the first\n  2)\n")
    assert source.statement_at(1) == "f('a # b', 2)"


def test_inline_dependencies(tmp_path):
    block = '#!/bin/env python\r\n# /// script\r\n# dependencies = [\r\n#   "scipy>=1",\r\n# ]\r\n# ///\r\n'
    assert script(tmp_path, block).dependencies == ("scipy>=1",)
    with pytest.raises(InputError, match=r"s\.py:2: bad script metadata"):
        script(tmp_path, block.replace("scipy>=1", "--index-url x")).check()

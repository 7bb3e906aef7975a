import pytest
from support.standin import write_files

from harness.catalog.plain_script import PlainScript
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


def test_a_bare_script_owns_what_it_imports_and_names(tmp_path):
    files = {"helper.py": "import deeper", "deeper.py": "", "data/x.txt": "", "unrelated.py": ""}
    found = script(tmp_path, "import helper\nopen('data/x.txt')", **files).companions
    assert sorted(each.name for each in found) == ["deeper.py", "helper.py", "x.txt"]


def test_a_statement_is_named_whole(tmp_path):
    source = script(tmp_path, "for x in y:  # loop\n    f(x,\n      2)  # note\n")
    assert [source.statement_at(line) for line in (1, 2, 3)] == ["for x in y:", "f(x, 2)", "f(x, 2)"]


def test_inline_dependencies(tmp_path):
    block = '#!/bin/env python\r\n# /// script\r\n# dependencies = [\r\n#   "scipy>=1",\r\n# ]\r\n# ///\r\n'
    assert script(tmp_path, block).dependencies == ("scipy>=1",)
    with pytest.raises(InputError, match=r"s\.py:2: bad script metadata"):
        script(tmp_path, block.replace("scipy>=1", "--index-url x")).check()

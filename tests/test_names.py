import ast
from collections import defaultdict
from pathlib import Path

import harness


def test_no_two_classes_have_one_name():
    files_by_name = defaultdict(list)
    for path in Path(harness.__file__).parent.rglob("*.py"):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                files_by_name[node.name.lstrip("_")].append(str(path))
    assert files_by_name
    assert {name: files for name, files in files_by_name.items() if len(files) > 1} == {}

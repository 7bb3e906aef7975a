import pytest
from support.standin import write_files

from harness.catalog.loading import load_catalog


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("for argument #1 'self'", "for argument #1 'self'"),
        ("argument #2 and #3: no  # why", "argument #2 and #3: no"),
        ("argument #1\r", "argument #1"),
        ("some text # a comment on #1", "some text"),
        ("some text  #1 a comment", "some text"),
        ("'argument #1'", "argument #1"),
    ],
)
def test_a_number_sign_does_not_cut_a_message(tmp_path, typed, read):
    metadata = f"title: T\nnature: bug #12\nexpect:\n  - message: {typed}\n    raises: TypeError\n"
    write_files(tmp_path / "a/one", {"repro.py": "", "repro.yaml": metadata})
    (repro,) = load_catalog(tmp_path)
    assert repro.metadata.expect[0].message == read

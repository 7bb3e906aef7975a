"""What `learn` and `new` print."""

from typing import Any

from harness.authoring.rewrite import MetadataEdit
from harness.util.text import count, plain
from harness.workflows.authoring import LearnResult, NewResult


def learn_json(result: LearnResult) -> dict[str, Any]:
    return {"repros": [_edit_json(edit) for edit in result.edits]}


def print_learnt(result: LearnResult) -> None:
    for edit in result.edits:
        print(plain(edit.diff), end="")
        for env, reason in edit.ignored.items():
            print(plain(f"{edit.repro.id}: nothing learnt from {env}, as {reason}."))
    changed = [edit for edit in result.edits if edit.diff]
    verb = "changed" if result.saved else "would change"
    print(f"{count(len(changed), 'file')} {verb}.")


def print_new(result: NewResult) -> None:
    print_learnt(result.learnt)
    repro = result.repro
    print(f"Fill in the TODOs in {repro.metadata_path}, then run: torch-repro run {repro.id} --publish")


def _edit_json(edit: MetadataEdit) -> dict[str, Any]:
    return {"repro": edit.repro.id, "file": str(edit.repro.metadata_path), "diff": edit.diff, "ignored": edit.ignored}

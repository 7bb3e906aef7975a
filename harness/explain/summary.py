"""An explanation in words."""

from collections.abc import Iterator

from harness.results.explanations import Edit, Explanation
from harness.util.text import plain

_COLOURS = {"+": "green", "-": "red"}


def lines(found: Explanation) -> Iterator[tuple[str, str]]:
    """Each with its style."""
    verdict = {"proven": "Proven", "native": "In native code", "not found": "Not found"}[found.verdict]
    yield f"{verdict}, between {found.before} and {found.after}", "bold"
    yield plain(found.evidence), ""
    for edit in found.proven:
        yield from _edit_lines(found, edit)
    if found.support:
        yield f"\nMoved along, because it is named there: {', '.join(found.support)}", "dim"
    if found.last_frame:
        yield f"\nLast Python frame: {plain(found.last_frame)}", ""
    if found.operators:
        yield f"Last operators: {plain(', '.join(found.operators))}", ""
    if found.suspects:
        yield "\nOnly suspected, because they changed and are on the script's path:", "bold"
        yield from ((f"  {edit.file}: {edit.name}", "") for edit in found.suspects)
    if not found.proven:
        yield f"\n{found.compare}", ""


def _edit_lines(found: Explanation, edit: Edit) -> Iterator[tuple[str, str]]:
    yield f"\n{edit.file}: {edit.name}", "bold"
    yield from ((f"  {line}", _COLOURS.get(line[:1], "")) for line in plain(edit.diff).split("\n"))
    yield from ((f"  {label:8}{link}", "dim") for label, link in found.links(edit).items())

title: torch.cat of an empty list escapes a handler for RuntimeError
nature: breaking-change
sources:
  - https://github.com/meta-pytorch/torch-release-notes/blob/0c8c65de8175390737e9a57c739a02fdd8f6cd56/2.9.0/final.md
cause: >-
  2.9 made `torch.cat` raise `ValueError`, `IndexError` or `TypeError` for bad arguments, where it used to raise
  `RuntimeError`. Code that catches the old type to handle an empty list no longer catches anything.
advice: >-
  Test for the empty list before the call, or catch both types. If the list should not be empty, look for the filter
  or loader that produced nothing.
# No traceback shows a handler, so any but this script's own is cat-empty-list.
known_by: ["boxes = merge([])"]
expect:
  - when: {torch: ">=2.9"}
    raises: ValueError
    message: "torch.cat(): expected a non-empty list of Tensors"

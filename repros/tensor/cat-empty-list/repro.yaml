title: torch.cat is given an empty list
nature: misuse
sources:
  - https://github.com/ZZZBBBZZZ/MulSen-AD/issues/7
  - https://github.com/pytorch/pytorch/issues/60997
  - https://github.com/thangvubk/SoftGroup/issues/55
cause: >-
  `torch.cat` got a list without any tensor, so the fault is earlier. Usually the loop that should have filled it never
  ran, because no files, frames, text or audio were found, or a filter let nothing through. From 2.9 the error is a
  `ValueError`, which a handler for `RuntimeError` does not catch.
advice: >-
  Look above for an earlier error, and find out why the list is empty: check the input and its path, the length of the
  dataset or loader, and any threshold. If it may rightly be empty, test for that before the call.
also_raised_as:
  - "expected a non-empty list of Tensors"
expect:
  - when: {torch: "<1.12"}
    raises: NotImplementedError
    message: "There were no tensor arguments to this function ... for schema aten::_cat"
  - when: {torch: "<2.9"}
    raises: RuntimeError
    message: "torch.cat(): expected a non-empty list of Tensors"
  - raises: ValueError
    message: "torch.cat(): expected a non-empty list of Tensors"

title: pack_padded_sequence gets a batch that is not sorted by length
nature: misuse
sources:
  - https://github.com/SeanNaren/deepspeech.pytorch/issues/432
  - https://github.com/pytorch/pytorch/issues/8026
cause: >-
  By default, packing expects the longest sequence first and the shortest last, and this batch is in another order.
advice: >-
  Sort the sequences, lengths and labels together, longest first. Or, if the call is yours, pass `enforce_sorted=False`,
  and torch sorts the batch and restores its order afterwards. That option does not work for ONNX export, or before 1.1.
also_raised_as:
  - "lengths array has to be sorted in decreasing order"
expect:
  - raises: RuntimeError
    message: "`lengths` array must be sorted in decreasing order"

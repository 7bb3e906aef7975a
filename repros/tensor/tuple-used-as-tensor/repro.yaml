title: A tuple is used as if it were one tensor, image or model
nature: misuse
sources:
  - https://github.com/sail-sg/volo/issues/25
  - https://github.com/biboamy/music-repro/issues/1
cause: >-
  The code expects one tensor, array, image or model, and the value is a tuple. LSTM, attention, some model loaders and
  models with auxiliary outputs return several things, and a newer version of a library may return more than before. A
  stray comma makes a tuple too, and a DataLoader batches strings into one.
advice: >-
  Unpack it, as in `output, _ = lstm(x)`, or take `output[0]`. Turn labels that are strings into numbers in the dataset.
  If the line is in a library, install the versions that it was written for.
also_raised_as:
  - "'tuple' object has no attribute 'dim'"
  - "'tuple' object has no attribute 'view'"
  - "'tuple' object has no attribute 'to'"
  - "'tuple' object has no attribute 'cuda'"
  - "'tuple' object has no attribute 'cpu'"
  - "'tuple' object has no attribute 'detach'"
  - "'tuple' object has no attribute 'permute'"
  - "'tuple' object has no attribute 'unsqueeze'"
  - "'tuple' object has no attribute 'squeeze'"
  - "'tuple' object has no attribute 'contiguous'"
  - "'tuple' object has no attribute 'float'"
  - "'tuple' object has no attribute 'softmax'"
  - "'tuple' object has no attribute 'log_softmax'"
  - "'tuple' object has no attribute 'backward'"
  - "'tuple' object has no attribute 'shape'"
  - "'tuple' object has no attribute 'size'"
  - "'tuple' object has no attribute 'device'"
  - "'tuple' object has no attribute 'dtype'"
  - "'tuple' object has no attribute 'transpose'"
expect:
  - raises: AttributeError
    message: "'tuple' object has no attribute"

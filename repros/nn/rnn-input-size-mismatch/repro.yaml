title: A recurrent layer gets another number of features than it was built for
nature: misuse
sources:
  - https://github.com/ljynlp/W2NER/issues/23
  - https://github.com/uoe-agents/LIAM/issues/3
cause: >-
  The last dimension of the input to an LSTM, a GRU or an RNN holds the features of one step, and its size must be
  `input_size`. It is not the length of the sequence.
advice: >-
  Compare the shape of what you pass with the expected size in the message. In your own model, set `input_size` to the
  width of the features or embeddings. If the features stand in another dimension, transpose the input. A series of
  single values needs `unsqueeze(-1)` and `input_size=1`.
expect:
  - raises: RuntimeError
    message: input.size(-1) must be equal to input_size

title: A recurrent layer's initial state has the wrong shape
nature: misuse
sources:
  - https://github.com/gabrielloye/LSTM_Sentiment-Analysis/issues/4
  - https://github.com/MUST-Deep-Learning/KnowIt/issues/252
cause: >-
  The state does not fit the layer or its input. It must have the shape `[layers * directions, batch, hidden_size]`,
  even with `batch_first=True`. Often it is made for a fixed batch size and the last batch is smaller, or the layer
  takes the length for the batch because `batch_first` is not set.
advice: >-
  Compare the two shapes in the message, to see whether the layers, the batch or the hidden size differ. Make the state
  from the size of the present batch, or pass none, which starts from zeros. If you carry it between batches, use
  `drop_last=True`. For input of shape `[batch, length, features]`, set `batch_first=True`.
expect:
  - raises: RuntimeError
    message: Expected hidden... size (...), got

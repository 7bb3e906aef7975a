title: A recurrent layer's input and hidden state disagree about the batch dimension
nature: misuse
sources:
  - https://github.com/dion-jy/lstm-vae-torch/issues/2
cause: >-
  The input and the state have different numbers of dimensions. A 3-D input needs a state of shape `[layers *
  directions, batch, hidden]`. A 2-D input counts as one sequence without a batch, and needs a 2-D state. A batch of
  shape `[batch, features]` is mistaken for one sequence.
advice: >-
  Print both shapes. Give the input its missing dimension, such as a length of one with `unsqueeze`, or reshape the
  state. Leave the state out if it is all zeros.
requires: {torch: ">=1.11"}
also_raised_as:
  - "For batched 3-D input, hx ...should also be 3-D but got"
expect:
  - raises: RuntimeError
    message: "For unbatched 2-D input, hx ...should also be 2-D but got"

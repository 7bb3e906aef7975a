title: BCELoss gets predictions that are not probabilities
nature: misuse
sources:
  - https://github.com/ray-project/ray/issues/17117
  - https://github.com/pytorch/pytorch/issues/1010
cause: >-
  `BCELoss` takes predictions between 0 and 1. Either the model gives raw scores, with no sigmoid, or its output is NaN,
  which fails the same check.
advice: >-
  Print the smallest and the largest prediction, and look for NaN. If they are raw scores, pass them to
  `BCEWithLogitsLoss`. If the model ends in a sigmoid already, they are NaN: check the inputs with `isfinite`, and lower
  the learning rate if training diverges.
also_raised_as:
  - "Assertion `input_val >= zero && input_val <= one` failed"
expect:
  - raises: RuntimeError
    message: all elements of input should be between 0 and 1

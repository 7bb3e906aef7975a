title: A regression loss broadcasts predictions and targets of different shapes
nature: misuse
sources:
  - https://github.com/deepset-ai/FARM/issues/229
cause: >-
  The predictions and the targets differ in shape, and losses such as `MSELoss` and `L1Loss` broadcast them. With `[N,
  1]` against `[N]`, every prediction is compared with every target, so the model learns only their average. With just
  one element on each side, the result is still right.
advice: >-
  Compare the two sizes in the warning, and make them equal, as with `predicted.squeeze(1)`. If the broadcast is
  intended, write it out with `expand_as`.
expect:
  - warns: UserWarning
    message: "This will likely lead to incorrect results due to broadcasting"

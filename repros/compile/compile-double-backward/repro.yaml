title: A second derivative cannot be taken through compiled code
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/91469
  - https://github.com/torchmd/torchmd-net/issues/307
  - https://github.com/PINA-org/PINA/issues/621
cause: >-
  `torch.compile` builds the backward pass ahead of time, as one step that has no derivative of its own. A gradient
  that was taken through it with `create_graph=True` cannot be differentiated again, as gradient penalties and
  physics-informed losses need.
advice: >-
  Leave uncompiled the part of the model that is differentiated twice. `backend="eager"` works too, as the workaround
  shows, but it gives no speed-up.
requires: {torch: ">=2.0"}
costly: true
expect:
  - raises: RuntimeError
    message: aot_autograd does not currently support double backward

title: An operation on Apple's GPU gets a tensor that is still on the CPU
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/130790
  - https://github.com/pytorch/pytorch/issues/123995
cause: >-
  One of the operator's tensors is on `mps` and another is not. This is how the MPS backend words a mismatch of
  devices. Often the model was moved and the input was not, or a library moved the model to `mps` by itself.
advice: >-
  Print `.device` of the input and of the layer's weight on the failing line, and move both to one device. Assign the
  result, as in `tokens = tokens.to(device)`. After training with a library, `next(model.parameters()).device` tells
  where the model is. If both are on `mps` already, or in an application, update torch and the program, or choose the
  CPU for the step that fails.
requires: {platform: macos, torch: ">=1.12"}
also_raised_as:
  - "Tensor for argument ... is on cpu but expected on mps"
  - "input(device='cpu') and weight(device=mps:0') must be on the same device"
  - "Passed CPU tensor to MPS op"
  - "Placeholder storage has not been allocated"
expect:
  - raises: RuntimeError
    message: "Placeholder storage has not been allocated on MPS device"

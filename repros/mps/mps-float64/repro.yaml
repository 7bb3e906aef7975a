title: A float64 tensor cannot be put on Apple's GPU
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/122602
  - https://github.com/thu-ml/tianshou/pull/1237
  - https://github.com/pytorch/pytorch/issues/79019
cause: >-
  Metal has no 64-bit floats, so the `mps` device cannot hold them. They usually come from NumPy, whose default type
  that is, from a list of Python floats that a DataLoader collates, or from code that asks for `torch.float64`.
advice: >-
  Find the float64 tensor in the last frame outside torch, and convert it before moving: `tensor.float().to("mps")`, or
  `array.astype("float32")` in the dataset. If it comes from a file, load that with `map_location="cpu"` and convert it
  there. In somebody else's application, update it and its plug-ins, or choose the CPU as its device.
  `PYTORCH_ENABLE_MPS_FALLBACK` does not help, as it covers operators and not types.
requires: {platform: macos, torch: ">=1.12"}
also_raised_as:
  - "MPS framework doesn't support float64"
expect:
  - raises: TypeError
    message: "Cannot convert a MPS Tensor to float64 dtype"

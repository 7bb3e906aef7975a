title: A tensor cannot be pinned, because it is not a dense tensor on the CPU
nature: misuse
sources:
  - https://github.com/DavidWBressler/GCNN/issues/2
  - https://github.com/hako-mikan/sd-webui-traintrain/issues/20
cause: >-
  Pinning prepares main memory for a fast copy to the GPU, and this tensor is on another device or is sparse. Usually it
  is a DataLoader's batch that is on the GPU already. The dataset or the collate function moved it, or the GPU was made
  the default device.
advice: >-
  Switch pinning off in the code that the last frames show, as with a DataLoader's `pin_memory=False`. Or keep the
  tensors on the CPU until they are pinned, and move each batch in the loop.
requires: {gpu: true}
also_raised_as:
  - "only dense CPU tensors can be pinned"
expect:
  - raises: RuntimeError
    message: "cannot pin 'torch.cuda...' only dense CPU tensors can be pinned"

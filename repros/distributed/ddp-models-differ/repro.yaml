title: The ranks do not agree on the model that DDP wraps
nature: misuse
sources:
  - https://github.com/determined-ai/determined/issues/8915
cause: >-
  When a model is wrapped, the ranks exchange the number and the sizes of its trainable parameters, and these differ.
  The ranks may have built or frozen different layers. A count of 0 or an absurd one means rather that the exchange
  failed: a rank was late, dead or in another collective.
advice: >-
  Print the shapes of the parameters that require a gradient on each rank, just before wrapping. If they differ, build
  the model from the same settings everywhere. If they agree, look for an earlier error or timeout on another rank,
  make every rank reach this line, and call `torch.cuda.set_device` with the local rank first.
requires: {platform: linux, torch: ">=1.12"}
fresh: true
costly: true
also_raised_as:
  - "appears not to match sizes of the same param in process 0"
expect:
  - raises: RuntimeError
    message: "DDP expects same model across all ranks"

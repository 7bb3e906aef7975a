title: A tensor is too large for the machine's memory
nature: misuse
sources:
  - https://github.com/JingyunLiang/VRT/issues/49
  - https://github.com/lllyasviel/Fooocus/issues/237
cause: >-
  The operating system refused one allocation of main memory, not GPU memory, and the message gives its size. Either
  memory was already full, or the one tensor is too large, as when a column and a row of N values broadcast to N by N
  by accident.
advice: >-
  If the size is far beyond your data, check the shapes on the failing line for such a broadcast. If it is large but
  intended, use smaller batches, tiles or shorter sequences. If it is small, memory was already full: evaluate under
  `torch.no_grad()`, keep `loss.item()` and not the loss, use fewer loader workers, or add swap (on Windows, the page
  file). A checkpoint that cannot be mapped needs more RAM or swap, or smaller shards.
also_raised_as:
  - "unable to mmap ... bytes from file ...safetensors>: Cannot allocate memory"
expect:
  - raises: RuntimeError
    message: 'DefaultCPUAllocator: ... you tried to allocate'

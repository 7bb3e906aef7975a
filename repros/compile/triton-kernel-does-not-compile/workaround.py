import torch
import triton
import triton.language as tl


@triton.jit
def fill(pointer):
    offsets = tl.arange(0, 4)
    tl.store(pointer + offsets, 1.0, mask=offsets < 3)


values = torch.zeros(3, device="cuda")
fill[(1,)](values)
assert values.tolist() == [1, 1, 1]

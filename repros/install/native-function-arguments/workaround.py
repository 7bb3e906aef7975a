import torch.distributed as dist

store = dist.HashStore()
step = 3

store.set("step", str(step))
assert int(store.get("step")) == step

from torch.utils.data import DataLoader

total_batch_size, processes = 4, 8
loader = DataLoader(range(16), batch_size=max(1, total_batch_size // processes))
assert len(loader) == 16

from torch.utils.data import DataLoader

total_batch_size, processes = 4, 8
loader = DataLoader(range(16), batch_size=total_batch_size // processes)

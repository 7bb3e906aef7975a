import torch


class Sample(dict):
    def __init__(self, fields, rate=16000):
        super().__init__(fields)
        self.rate = rate


samples = [Sample({"audio": torch.zeros(4)}, rate=8000) for _ in range(2)]
batch = next(iter(torch.utils.data.DataLoader(samples, batch_size=2)))
assert getattr(batch, "rate", None) == 8000, "the sample rate was lost"

import torch


class Sample(dict):
    def __init__(self, fields, rate=16000):
        super().__init__(fields)
        self.rate = rate


def collate(samples):
    return Sample({"audio": torch.stack([sample["audio"] for sample in samples])}, rate=samples[0].rate)


samples = [Sample({"audio": torch.zeros(4)}, rate=8000) for _ in range(2)]
batch = next(iter(torch.utils.data.DataLoader(samples, batch_size=2, collate_fn=collate)))
assert getattr(batch, "rate", None) == 8000, "the sample rate was lost"

from concurrent.futures import ThreadPoolExecutor

import torch


def multiply(_):
    matrix = torch.ones(64, 64, device="mps")
    return (matrix @ matrix).mean().item()


with ThreadPoolExecutor(max_workers=1) as pool:
    means = list(pool.map(multiply, range(1000)))

assert set(means) == {64.0}

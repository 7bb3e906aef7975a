import torch

signal = torch.ones(6, dtype=torch.bfloat16)
spectrum = torch.fft.rfft(signal.float())
assert spectrum[0] == 6

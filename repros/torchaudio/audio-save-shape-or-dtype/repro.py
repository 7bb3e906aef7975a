import torch
import torchaudio

waveform = torch.zeros(1600)

torchaudio.save("silence.wav", waveform, 16000, backend="soundfile")

import torch
import torchaudio

waveform = torch.zeros(1600)

torchaudio.save("silence.wav", waveform.unsqueeze(0), 16000, backend="soundfile")

assert torchaudio.info("silence.wav", backend="soundfile").num_frames == 1600

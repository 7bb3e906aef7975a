import wave

import torchaudio

with wave.open("silence.wav", "wb") as file:
    file.setparams((1, 2, 16000, 0, "NONE", ""))
    file.writeframes(bytes(3200))

waveform, rate = torchaudio.load("silence.wav", backend="soundfile")

assert waveform.shape == (1, 1600)

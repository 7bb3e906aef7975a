import wave

from torchaudio.io import StreamReader

with wave.open("silence.wav", "wb") as file:
    file.setparams((1, 2, 16000, 0, "NONE", ""))
    file.writeframes(bytes(3200))

reader = StreamReader("silence.wav")

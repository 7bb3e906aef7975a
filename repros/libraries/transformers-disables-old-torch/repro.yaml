title: A library finds torch missing, or too old for what is asked of it
nature: environment
sources:
  - https://github.com/deepseek-ai/Janus/issues/220
  - https://github.com/jingyaogong/minimind/issues/588
  - https://github.com/Vennify-Inc/chatting-transformer/issues/14
cause: >-
  A library checked for torch, or for a release with some feature, and did not find it. If the message names a version
  of torch, the installed torch is older; a pre-release such as `2.1.0a0` can count as older than 2.1.0. If it names
  none, torch is missing from this Python, or was installed after the library was imported. Transformers also treats a
  torch below its minimum as missing, and then says `Disabling PyTorch` on import.
advice: >-
  Transformers' warning is harmless if you need only its tokenizers. Run `-m pip show torch` with the Python that runs
  the program. If it is missing, install it there, and restart. If it is older than the log asks for, upgrade it
  together with torchvision and torchaudio, turn off the option that needs it, such as fp16 accumulation, or install an
  older release of the library.
no_workaround: Only another torch or another Transformers helps, and a script can supply neither.
requires: {python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
also_raised_as:
  - "Unable to convert output to PyTorch tensors format, PyTorch is not installed"
  - "At least one of TensorFlow 2.0 or PyTorch should be installed"
  - "PyTorch SDPA requirements in Transformers are not met"
  - "allow_fp16_accumulation is not available in this version of torch"
  - "Failed to set fp16 accumulation, this requires pytorch"
  - "ValueError: FSDP requires PyTorch >="
  - "Using torch.compile requires PyTorch 2.0 or higher"
also_warned_as:
  - "Disabling PyTorch because PyTorch >= ... is required but found"
  - "None of PyTorch, TensorFlow >= 2.0, or Flax have been found"
  - "PyTorch was not found. Models won't be available"
expect:
  - when: {torch: "<2.1"}
    raises: ImportError
    message: "requires the PyTorch library but it was not found in your environment"

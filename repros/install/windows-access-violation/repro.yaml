title: On Windows, the process crashes inside one of torch's DLLs
nature: environment
sources:
  - https://github.com/safetensors/safetensors/issues/693
  - https://github.com/lllyasviel/FramePack/issues/400
  - https://github.com/jamiepine/voicebox/issues/1060
cause: >-
  Windows ended the process while torch's native code ran, so there is no Python error, and the DLL's name does not say
  whose fault that was. Code 0xc0000005 is an access to memory that is not there, and 0xc000001d an instruction that the
  processor lacks. Some reports come from loading a large model file that is mapped into memory, with `torch\storage.py`
  at the top of the stack.
advice: >-
  Set `PYTHONFAULTHANDLER=1` to see the Python line. If it loads a model, free memory, enlarge the paging file, check
  the file's hash, and read it without mapping, as with ComfyUI's `--disable-mmap`. If it is an import, install the
  latest Visual C++ Redistributable for x64. Otherwise try without plug-ins and compiled extensions, and with another
  release of torch.
requires: {platform: windows, torch: ">=2.1"}
slow: true
costly: true
also_raised_as:
  - "Faulting module name: torch_cpu.dll"
  - "Faulting module name: c10.dll"
  - "Faulting module: torch_cpu.dll"
  - "Faulting module: c10.dll"
  - "ModuleName\">torch_cpu.dll"
  - "ModuleName\">c10.dll"
  - "access violation Stack (most recent call first): File ...torch\\storage.py"
  - "access violation Current thread ...torch\\storage.py"
expect:
  # It passes where there is memory enough.
  - any_of:
      - crash: true
      - ok: true

title: The C++ that torch.compile wrote does not compile or link
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/167062
  - https://github.com/openvino-dev-samples/comfyui_openvino/issues/9
  - https://github.com/pytorch/pytorch/issues/139954
cause: >-
  Inductor writes C++, chiefly for work on the CPU, and the compiler that it found refused it. The compiler's own
  reason is under `Output:`. Usually a header or library is missing, such as `omp.h`, `algorithm` or `Python.h`, or
  the compiler is too old. If the toolchain is sound, Inductor has written wrong code for this model.
advice: >-
  Read the first `error` under `Output:`. On Windows, start Python from Visual Studio's x64 Native Tools prompt, since
  `cl.exe` on `PATH` is not enough. Elsewhere, install a current compiler, OpenMP and Python's headers
  (`python3-dev`); for an error in the generated code or an unresolved symbol of torch, try a newer torch. Or do
  without the speed-up, with `TORCHDYNAMO_DISABLE=1` or the workaround's backend.
requires: {platform: windows, torch: ">=2.5"}
slow: true
also_raised_as:
  - "CppCompileError: C++ compile error"
  - "unresolved external symbol aoti_torch_... referenced in function kernel"
known_by_class: [CppCompileError]
expect:
  # It depends on whether cl.exe finds its headers.
  - any_of:
      - raises: CalledProcessError
        message: "'/D', 'TORCH_INDUCTOR_CPP_WRAPPER'"
      - raises: CppCompileError
        message: "C++ compile error Command:"
      - ok: true

title: The backend of torch.compile, usually Inductor, cannot compile the graph
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/173053
  - https://github.com/pytorch/pytorch/issues/128161
cause: >-
  The model was traced, and the backend then failed to turn the graph into code. `BackendCompilerFailed` and
  `InductorError` only wrap the real error, which follows them. A `LoweringException` means that Inductor cannot
  handle the operator after `target:` with those arguments. Other usual reasons are a Triton or a C++ compiler that
  does not suit this torch or this machine, and a damaged cache.
advice: >-
  Read the inner error, and run once without compiling (`TORCHDYNAMO_DISABLE=1`, or the program's compile option or
  node), which costs only speed. If the error names Triton or a compiler, install the one that suits your torch. If it
  names a file in a `torchinductor_` folder, delete that folder. For an operator, try a newer torch, or keep the call
  out with `torch.compiler.disable`; the workaround's backend also avoids Inductor, and brings no speed-up.
requires: {torch: ">=2.0", compiler: true}
costly: true
known_by_class: [BackendCompilerFailed, InductorError, LoweringException]
expect:
  - when: {torch: "<2.8"}
    raises: AssertionError
    origin: {file: torch/_inductor/lowering.py, function: embedding, source: "assert not sparse"}

title: Dynamo meets code that it cannot trace, where the graph may not be split
nature: misuse
sources:
  - https://github.com/EnragedAntelope/comfyui-sdnq/pull/35
  - https://github.com/huggingface/diffusers/issues/8518
  - https://github.com/huggingface/transformers/issues/31987
cause: >-
  Dynamo, the tracer of `torch.compile`, cannot put what the message names into a graph. It normally splits the graph
  and runs that part as plain Python. It raises where one whole graph is required, as with `fullgraph=True`, in a
  strict export and in vLLM. `Observed exception` means that the traced code itself raised an error.
advice: >-
  Find the line under "from user code", and run once without compiling to see whether it fails anyway
  (`TORCHDYNAMO_DISABLE=1`, or vLLM's `--enforce-eager`). If it works, turn `fullgraph` off, as the workaround does,
  or pass `strict=False` to an export. To keep one graph, move that line out of the compiled code. For a library's
  line, upgrade torch and the library, as each release of Dynamo traces more.
requires: {torch: ">=2.0"}
costly: true
also_raised_as:
  - "Unsupported: call_function"
  - "Unsupported: call_method"
  - "Unsupported: Observed exception"
  - "Unsupported: 'skip function"
  - "Unsupported: 'inline in skipfiles"
  - "Attempted to call function marked as skipped"
  - "Dynamo does not know how to trace method"
known_by_class: [Unsupported]
expect:
  - when: {torch: "<2.4"}
    raises: Unsupported
    message: "call_function BuiltinVariable(print)"
  - when: {torch: ">=2.4,<2.7"}
    raises: Unsupported
    message: "builtin: print [<class 'torch._dynamo.variables.constant.ConstantVariable'>] False"
  - when: {torch: ">=2.7"}
    raises: Unsupported
    message: "Dynamo does not know how to trace builtin operator"

title: A branch on a tensor's value cannot be compiled as one graph
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/107587
  - https://github.com/intel/llm-scaler/issues/333
cause: >-
  The code branches on a tensor's value, as in an `if` or a `while`, and Dynamo does not know that value. It normally
  splits the graph there. With `fullgraph=True`, or in a strict export, it may not.
advice: >-
  Find the branch in the last line under "from user code", and update its library if it is not yours. Rewrite your own
  with `torch.where` or `torch.cond`, or move the test out of the compiled code. With `torch.compile`, you can also turn
  `fullgraph` off.
requires: {torch: ">=2.0"}
costly: true
expect:
  - when: {torch: "<2.1"}
    raises: Unsupported
    message: "generic_jump TensorVariable()"
  - when: {torch: ">=2.1,<2.7"}
    raises: UserError
    message: "Dynamic control flow is not supported at the moment"
  - when: {torch: ">=2.7"}
    raises: Unsupported
    message: "Detected data-dependent branching"

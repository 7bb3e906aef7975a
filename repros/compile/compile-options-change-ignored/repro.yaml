title: Compiling again with other options reuses the code built for the old ones
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/131150
cause: >-
  Dynamo finds the code that it cached for the function and does not notice that the backend's `options` differ, so
  the backend is not called again. It happens with Inductor and with custom backends.
advice: >-
  Call `torch._dynamo.reset()` before compiling with other options, or upgrade to 2.5.
requires: {torch: ">=2.1"}
expect:
  - when: {torch: "==2.1.*"}
    wrong: true
  - when: {torch: "==2.4.*"}
    wrong: true

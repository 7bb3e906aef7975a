title: A custom sampler can no longer pass data_source to Sampler
nature: breaking-change
sources:
  - https://github.com/labomics/midas/issues/28
  - https://github.com/pytorch/pytorch/pull/163134
  - https://github.com/meta-pytorch/torch-release-notes/blob/0e6550f2abc1f2e4a9985abf827c8fc5cd63141f/2.10.0/final.md
cause: >-
  `Sampler.__init__` took a `data_source` argument and never used it. 2.10 removed the method, so the usual
  `super().__init__(data_source)` of a subclass reaches `object.__init__`, which takes no arguments.
advice: >-
  Delete the call to `super().__init__`. That also works on old releases, where the argument was required.
known_by: [data_source, sampler.py, samplers.py]
expect:
  - when: {torch: ">=2.10"}
    raises: TypeError
    message: object.__init__() takes exactly one argument
  - when: {torch: ">=2.1,<2.10"}
    warns: UserWarning
    message: "`data_source` argument is not used and will be removed"

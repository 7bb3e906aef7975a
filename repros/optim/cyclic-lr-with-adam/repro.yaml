title: CyclicLR refuses Adam with its default arguments
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/73910
  - https://github.com/pytorch/pytorch/pull/113548
cause: >-
  CyclicLR cycles the momentum by default, and looked only for an option called `momentum`. Adam keeps its own in
  `betas`, which OneCycleLR understood and CyclicLR learned later. An optimizer that has neither, such as Adagrad, has
  no momentum to cycle in any release.
advice: >-
  Pass `cycle_momentum=False` to cycle only the learning rate. For Adam and its relatives, upgrading to 2.3 helps too.
expect:
  - when: {torch: "<2.3"}
    raises: ValueError
    message: "optimizer must support momentum with `cycle_momentum` option enabled"

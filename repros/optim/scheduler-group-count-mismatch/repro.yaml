title: A scheduler fails after a parameter group is removed from its optimizer
nature: breaking-change
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/1225
  - https://github.com/modelscope/ms-swift/issues/8299
cause: >-
  A scheduler records one base rate for each parameter group when it is built. The optimizer has lost a group since
  then, as when DeepSpeed drops the empty no-decay group of a LoRA run. Since 2.10 the scheduler pairs groups and
  rates with `zip(strict=True)`, so a mismatch that used to pass silently raises.
advice: >-
  Leave out empty groups when building the optimizer, or build the scheduler after the last change to `param_groups`.
known_by: [_update_lr, lr_scheduler.py]
expect:
  - when: {torch: ">=2.10"}
    raises: ValueError
    message: zip() argument 2 is longer than argument 1

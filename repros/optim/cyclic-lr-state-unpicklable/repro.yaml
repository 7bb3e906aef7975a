title: CyclicLR's state_dict cannot be saved
nature: bug
sources:
  - https://github.com/pytorch/pytorch/issues/88684
  - https://github.com/pytorch/pytorch/issues/90414
  - https://github.com/pytorch/pytorch/pull/91400
cause: >-
  In 1.13 CyclicLR holds its scaling function through a `weakref.WeakMethod`, in `_scale_fn_ref`. That attribute ends
  up in `state_dict()`, and weak references cannot be pickled.
advice: >-
  Upgrade, or drop `_scale_fn_ref` from the state before saving. The constructor creates it again.
known_by: [torch.save, torch/serialization.py]
expect:
  - when: {torch: "==1.13.*"}
    raises: TypeError
    message: "cannot pickle 'WeakMethod' object"

title: autocast rejects a device type, such as mps before 2.5
nature: bug
sources:
  - https://github.com/huggingface/transformers/pull/29439
  - https://github.com/hiyouga/LlamaFactory/issues/2812
  - https://github.com/huggingface/transformers/pull/49006
cause: >-
  `torch.autocast` checks the device type before it looks at `enabled`, and did not know `mps` until 2.5. Code that
  turns autocast off for its input's device, as rotary embeddings do, therefore fails on Apple GPUs. A name that is no
  device type, such as `cuda:0`, can be refused in the same words.
advice: >-
  Pass `device.type`, without an index. For `mps`, upgrade to 2.5, or name `cpu` in place of `mps` where the block only
  turns autocast off. Keep that substitution to older releases: from 2.5 it leaves an enclosing `mps` autocast on. On
  another device that autocast refuses, leave the block out.
look_alikes:
  # NumPy lacks the dtype, and autocast has no part in it
  - "Got unsupported ScalarType"
expect:
  - when: {torch: "<2.1"}
    raises: RuntimeError
    message: "User specified autocast device_type must be 'cuda' or 'cpu'"
  - when: {torch: "<2.4"}
    raises: RuntimeError
    message: "User specified an unsupported autocast device_type 'mps'"
  - when: {torch: "<2.5"}
    raises: RuntimeError
    message: "unsupported scalarType"

title: An operator gets a DTensor, such as a sharded parameter, together with an ordinary tensor
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/136336
  - https://github.com/pytorch/pytorch/issues/156535
cause: >-
  The operator in the message got both `DTensor`s and ordinary tensors. FSDP2 and tensor parallelism keep parameters as
  `DTensor`s, and FSDP2 makes them whole only during the sharded module's `forward`. Usually a layer is used outside
  that call, plain weights are loaded into a sharded model, or an optimizer holds both kinds.
advice: >-
  Find in the frames which step mixes them. To run a model, call the sharded module itself, and name other entry points,
  such as `generate`, with `register_fsdp_forward_method`. Load full weights with `set_model_state_dict` and
  `full_state_dict=True`. Elsewhere, call `full_tensor()` on every rank, as the workaround does. If a library does the
  sharding, upgrade it and torch.
requires: {platform: linux, torch: ">=2.5"}
expect:
  - raises: RuntimeError
    message: "got mixed torch.Tensor and DTensor"

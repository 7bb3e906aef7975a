title: GroupNorm's weight does not match the channels of its input
nature: misuse
sources:
  - https://github.com/haoheliu/AudioLDM/issues/71
  - https://github.com/continue-revolution/sd-webui-animatediff/issues/3
cause: >-
  GroupNorm takes dimension 1 of its input for the channels, and has one weight for each. If the weight's size is that
  of dimension 0, the batch dimension is probably missing. A size of 0 suggests a weight that is still sharded, as by
  ZeRO-3. Otherwise the channels are in another place, or the layer before it belongs to a model of another width.
advice: >-
  Compare the two shapes in the message. Bring the input to `[N, C, ...]` with `unsqueeze(0)` or `permute`, or build the
  layer with that many channels. Check that any added module was made for this base model.
expect:
  - raises: RuntimeError
    message: "Expected weight to be a vector of size equal to the number of channels in input"

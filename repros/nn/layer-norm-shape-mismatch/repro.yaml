title: LayerNorm gets an input or a weight of another size
nature: misuse
sources:
  - https://github.com/ViTAE-Transformer/ViTDet/issues/25
  - https://github.com/Wangbenzhi/RealisHuman/issues/3
cause: >-
  `LayerNorm` and `RMSNorm` work on the last dimensions, whose sizes must equal `normalized_shape`. Either the features
  stand in another dimension, or they come from a part of another width, such as the wrong text or image encoder. A
  weight of another size usually comes from a checkpoint of another model.
advice: >-
  See whether the message is about the input or the weight. If the expected size stands elsewhere in the input's shape,
  `permute` it to the end, and back afterwards; if it is nowhere, load the encoder that belongs to the model. If the
  weight differs, load the checkpoint that was made for this variant of the model; a weight of `[0]` is still sharded by
  ZeRO-3 or FSDP.
also_raised_as:
  - "Expected weight to be of same shape as normalized_shape"
expect:
  - raises: RuntimeError
    message: Given normalized_shape=[...], expected input with shape

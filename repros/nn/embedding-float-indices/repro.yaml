title: An embedding gets ids of the wrong dtype, usually floats
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/116598
  - https://github.com/sksq96/pytorch-summary/issues/64
cause: >-
  An embedding looks up rows by number, so its input must be int64 or, except in old releases, int32. Ids turn into
  floats through `torch.Tensor(...)`, a cast of the whole batch to the model's dtype, or `torch.cat` with an empty float
  tensor. The input may also be vectors, and not ids at all.
advice: >-
  Print the dtype of what reaches the embedding, and find where it got that type. Keep the ids as int64 from the start,
  or pass `ids.long()`, but not from half precision, which rounds large ids. For vectors, use a `Linear` layer, or
  `inputs_embeds` in Transformers. If all the frames are a library's, update it or install the versions that it asks
  for.
also_raised_as:
  - "'indices' to have one of the following scalar types: Long"
  - "Expected tensor for argument #1 'indices' to have scalar type Long"
expect:
  - raises: RuntimeError
    message: "Expected tensor for argument #1 'indices' to have one of the following scalar types"

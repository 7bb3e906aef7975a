title: An index is outside a table or tensor
nature: misuse
sources:
  - https://github.com/mickeysjm/R-BERT/issues/5
  - https://github.com/allenai/longformer/issues/187
cause: >-
  `index_select` or an embedding was asked for a row that does not exist: with n rows, the indices run from 0 to n - 1.
  In an embedding, the index is usually a token, speaker or category that the model was not built with, or a position
  past its longest sequence. Elsewhere, the indices were made for a longer tensor, as when a graph's edges name more
  nodes than it has features for.
advice: >-
  At the call in the last frames, compare the smallest and the largest index with the number of rows. If they are
  tokens, use the checkpoint's own tokenizer, and after adding tokens to it, call
  `model.resize_token_embeddings(len(tokenizer))`. If they are positions, truncate the input. For other ids, number them
  from 0, and give the table or tensor a row for each.
also_raised_as:
  - "index out of range: Tried to access index"
expect:
  - raises: IndexError
    message: index out of range in self

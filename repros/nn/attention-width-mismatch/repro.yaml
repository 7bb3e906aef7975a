title: Attention gets input of another width than it was built for
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/98203
cause: >-
  The last dimension of the query must equal `embed_dim`, which Transformer layers call `d_model`. Often the input was
  not embedded or projected, was flattened, has its channels before its positions, or comes from a model of another
  width.
advice: >-
  Compare the input's shape with the layer's width. Move the features to the last dimension if they are elsewhere. If
  their number differs, project them with `nn.Linear`, or build the layer with that width.
also_raised_as:
  - "the feature number of src and tgt must be equal to d_model"
expect:
  - raises: AssertionError
    message: "was expecting embedding dimension of ..., but got"

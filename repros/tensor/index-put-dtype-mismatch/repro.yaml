title: Writing through a mask or an index does not convert the dtype
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/63935
  - https://github.com/open-mmlab/mmdetection3d/issues/1842
cause: >-
  Assignment to a slice converts the values, but writing through a mask or indices does not, nor do `scatter`,
  `index_add` and `index_copy`. Mixed precision often brings this out, as autocast changes the dtype of one side and not
  of the other.
advice: >-
  Convert the values, as in `target[index] = values.to(target.dtype)`, or create the target in their dtype. If the line
  is in a library, load all parts of the model in one dtype, or turn mixed precision off.
also_raised_as:
  - "Expected self.dtype to be equal to src.dtype"
  - "expected self and source to have same dtypes"
  - "self and source expected to have the same dtype"
  - "self (...) and source (...) must have the same scalar type"
expect:
  - raises: RuntimeError
    message: Index put requires the source and destination dtypes

title: A string is used where a tensor needs numbers
nature: misuse
sources:
  - https://github.com/prateekjoshi565/Fine-Tuning-BERT/issues/9
  - https://github.com/YangRui2015/RiC/issues/2
cause: >-
  A tensor holds only numbers and takes only numbers as indices; torch reads a string as one more nested sequence, and
  so may speak of dimensions. Either the data holds text, such as labels that are still names, or a tensor is indexed
  with a string as if it were a dictionary.
advice: >-
  Look at the failing line. If it indexes with a string, pass the dictionary that it expects in place of the tensor.
  Otherwise map class names to integers, convert digits with `int` or `float`, and tokenize or remove columns of raw
  text before batching. Check that a file's header was not read as data.
also_raised_as:
  - "can't convert np.ndarray of type numpy.str_"
  - "can't convert np.ndarray of type numpy.bytes_"
  - "new(): invalid data type 'numpy.str_'"
  - "new(): invalid data type 'str'"
expect:
  - raises: ValueError
    message: too many dimensions 'str'

title: A NumPy array of Python objects cannot become a tensor
nature: misuse
sources:
  - https://github.com/fastai/course22/issues/99
  - https://github.com/yongqyu/poi2vec/issues/6
cause: >-
  An array of dtype `object` holds references to Python objects, and a tensor holds numbers of one type. Such arrays
  come from a DataFrame with columns of mixed types, from rows of unequal length, and from strings or None among the
  values.
advice: >-
  Look at the elements of the data that you pass, or at `frame.dtypes`. If every element is a number, convert first,
  with `array.astype("float32")` or `frame.to_numpy(dtype="float32")`. Otherwise encode text, fill in missing values,
  and pad rows to one length.
requires: {modules: [numpy]}
expect:
  - raises: TypeError
    message: "can't convert np.ndarray of type numpy.object_"

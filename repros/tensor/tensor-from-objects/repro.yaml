title: An object such as a dictionary, an image or a table cannot be made into a tensor
nature: misuse
sources:
  - https://github.com/AI4Finance-Foundation/FinRL-Tutorials/issues/80
  - https://github.com/huggingface/trl/issues/4447
cause: >-
  `torch.tensor` takes numbers, arrays and nested sequences of them, and the message names what it found instead. A
  dictionary is often a whole sample or a tokenizer's output, or the second of the two things that a Gym environment's
  `reset()` returns.
advice: >-
  Find that object in the data that you give to torch or the library, and pass only its numbers. Pick the field, unpack
  `observation, info = env.reset()`, and remove other columns before batching. Convert an image with `numpy.array`, a
  pandas table or column with `to_numpy()`, and a generator or a dictionary's values with `list()`.
also_raised_as:
  - "Could not infer dtype of generator"
  - "Could not infer dtype of JpegImageFile"
  - "Could not infer dtype of PngImageFile"
  - "Could not infer dtype of Image"
  - "Could not infer dtype of tokenizers.Encoding"
  - "Could not infer dtype of BatchEncoding"
  - "Could not infer dtype of dict_values"
  - "could not determine the shape of object type 'DataFrame'"
  - "could not determine the shape of object type 'Series'"
  - "could not determine the shape of object type 'BatchEncoding'"
expect:
  - raises: RuntimeError
    message: "Could not infer dtype of dict"

title: A function of torch gets something else, such as a list or None, in place of a tensor
nature: misuse
sources:
  - https://github.com/raoyongming/CAL/issues/15
  - https://github.com/prateekjoshi565/Fine-Tuning-BERT/issues/15
cause: >-
  The named argument must be a tensor, and the message ends with what it was. A tuple or an output object usually comes
  from a layer or a model that returns several things, as LSTM, attention and Transformers models do. `NoneType` is a
  value that was never set or returned, such as an optional input or a weight that was not loaded.
advice: >-
  Follow the argument back through the frames to the step that made it. Take the tensor out of a tuple or an object, as
  in `output, _ = lstm(x)` or `model(x).logits`, and convert an array or numbers with `torch.as_tensor`. A `str` often
  comes from unpacking a dictionary, which gives its keys. If the call is in a library, check that it got all its inputs
  and model files, and the package versions that it asks for.
also_raised_as:
  - "Invalid function argument. Expected parameter `tensor` ...type torch.Tensor"
expect:
  - raises: TypeError
    message: must be Tensor, not

title: A view reaches beyond the memory that its tensor has
nature: misuse
sources:
  - https://github.com/deepbeepmeep/Wan2GP/issues/1614
cause: >-
  A view's sizes, strides and offset need more bytes than its storage holds, and the message gives both numbers. A
  storage of size 0 was usually freed, as FSDP does with parameters outside their module's forward and backward pass.
  Otherwise the view was usually computed for a larger input, as by `as_strided` or compiled code.
advice: >-
  Read the last number in the message. If it is 0, use or save the parameter only while it is gathered, as inside FSDP's
  `summon_full_params`, and call the model through its wrapper. Otherwise compute the view from the tensor's own shape
  and strides; in an application, try the default input size, and turn compilation off.
also_raised_as:
  - "setStorage: sizes [...], strides"
expect:
  - raises: RuntimeError
    message: "are out of bounds for storage of size"

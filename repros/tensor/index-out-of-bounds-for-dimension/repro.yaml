title: An index is past the end of a tensor's dimension
nature: misuse
sources:
  - https://github.com/JiaRenChang/RealtimeStereo/issues/14
  - https://github.com/cheerss/PixelLink-with-pytorch/issues/1
cause: >-
  A dimension of size n has the indices 0 to n - 1, or -n to -1 from the end, and one of size 0 has none. The tensor is
  shorter than the code expects, or the index was computed for another one. An index equal to the size is one step too
  far, as when counting from one.
advice: >-
  Find which tensor the failing line indexes, and compare its shape with the index. For a size of 0, find the step that
  gave an empty result; for labels, check the class count. In a diffusion scheduler, check the number of steps, and that
  two runs do not share one scheduler. If the line is in a library, try the default input size and the package versions
  that the project names, above all of Transformers.
also_raised_as:
  - "select(): index ... out of range for tensor of size"
expect:
  - raises: IndexError
    message: is out of bounds for dimension ... with size

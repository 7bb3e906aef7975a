title: A piece or a window does not fit into the dimension that it is cut from
nature: misuse
sources:
  - https://github.com/HobbitLong/SupContrast/issues/112
  - https://github.com/xingyizhou/CenterNet/issues/115
  - https://github.com/ltdrdata/ComfyUI-Impact-Pack/issues/761
cause: >-
  `narrow`, `unfold` and the functions built on them refuse a piece that does not lie inside the tensor, where a slice
  would just be shorter. The tensor is smaller than the code assumes. Usual cases are a short input or last batch, and a
  checkpoint whose weights do not fit the configuration or its quantization.
advice: >-
  Compare the sizes in the message, and find in the frames which tensor is cut. If it is data, pad it, or compute the
  piece from its real size. If it fails while weights are loaded, check that the checkpoint, its configuration and the
  tensor-parallel size fit together, and that this version of the loader supports the model.
also_raised_as:
  - "narrow(): length must be non-negative"
  - "maximum size for tensor at dimension ... but size is"
expect:
  - raises: RuntimeError
    message: "start (...) + length (...) exceeds dimension size"

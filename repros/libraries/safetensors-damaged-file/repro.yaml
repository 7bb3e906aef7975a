title: A safetensors file cannot be read, usually because it is incomplete or another kind of file
nature: misuse
sources:
  - https://github.com/kijai/ComfyUI-LuminaWrapper/issues/21
  - https://github.com/haofanwang/Lora-for-Diffusers/issues/3
  - https://github.com/lyogavin/airllm/issues/137
cause: >-
  A safetensors file begins with a header that gives its length and contents, and the reader rejects this one. A header
  that is too large usually means a Git LFS pointer, a web page or a pickled checkpoint under this name. Incomplete
  metadata means that the file was cut short, and a header that is too small that it is empty.
advice: >-
  Compare the file's size and SHA-256 with its source's. If they differ, delete it, also from the Hugging Face cache,
  check the free disk space, and download it again. In a Git clone, run `git lfs install` and `git lfs pull`. A model
  may have several files, so check each. If they match, update safetensors, which may not know a newer dtype. If your
  own training wrote the file, save it again.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3"]
costly: true
also_raised_as:
  - "The safetensors file is corrupt or invalid"
  - "The safetensors file is corrupt/incomplete"
  - "SafetensorError: MetadataIncompleteBuffer"
  - "SafetensorError: HeaderTooLarge"
expect:
  - raises: SafetensorError
    message: "Error while deserializing header"

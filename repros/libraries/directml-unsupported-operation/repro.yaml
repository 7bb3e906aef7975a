title: DirectML does not support a tensor's type or layout
nature: environment
sources:
  - https://github.com/kijai/ComfyUI-DiffusersStableCascade/issues/7
  - https://github.com/IDEA-Research/Grounded-Segment-Anything/issues/504
  - https://github.com/Uminosachi/sd-webui-inpaint-anything/issues/80
cause: >-
  `torch-directml` covers only a part of torch, and got a tensor that it cannot handle; it often ends the process then.
  A message about the data type usually means bfloat16, float8, float64 or complex numbers. A failed check points to an
  operator that it cannot run for these shapes.
advice: >-
  Run the failing step or the whole program on the CPU, to confirm that DirectML is the limit. For a data type, use
  float16 or float32 weights and settings, and convert other tensors before moving them. Otherwise update
  `torch-directml`, or use a build of torch for your GPU, such as ROCm for AMD or XPU for Intel.
requires: {platform: windows, modules: [torch_directml]}
also_raised_as:
  - "dml_util.cc...Invalid or unsupported data type"
  - "Invalid or unsupported data type BFloat16"
  - "Invalid or unsupported data type Float8_e"
  - "Invalid or unsupported data type ComplexFloat"
  - "dml_tensor_desc.cc...Check failed"
  - "The GPU device does not support Double (Float64) operations"
expect:
  - crash: true

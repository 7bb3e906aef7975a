title: An operator has no float16 kernel on this device, usually the CPU
nature: misuse
sources:
  - https://github.com/pytorch/pytorch/issues/52291
  - https://github.com/thinksoso/ChatGLM-Instruct-Tuning/issues/7
cause: >-
  The quoted operator got a float16 tensor, and has no kernel for that on the tensor's device. In older releases this
  holds for many operators on the CPU; each gained its kernel in another release, and some still have none. Usually a
  model in half precision runs on the CPU because no GPU was found, a part was offloaded, or an operator fell back from
  a Mac's GPU.
advice: >-
  Check on which device the failing call runs, and if it should be a GPU, why `torch.cuda.is_available()` is False or
  the layer was left behind. On the CPU, upgrade torch, or load the model in float32 and remove the calls of `half()`.
  On a GPU, cast that call's inputs with `float()`. In an application, turn half precision off, as with `--no-half` or
  ComfyUI's `--force-fp32`.
expect:
  - when: {torch: "<2.3"}
    raises: RuntimeError
    message: not implemented for 'Half'

title: A device map puts weights on the disk, and loading refuses that
nature: environment
sources:
  - https://github.com/huggingface/accelerate/issues/2726
  - https://github.com/PromtEngineer/localGPT/issues/811
cause: >-
  The `device_map` assigns weights to the disk, which needs a folder, and which many releases refuse for a whole model.
  `"auto"` puts there whatever fits in neither the GPUs nor main memory, or exceeds `max_memory`. Memory that other
  programs or an earlier model hold counts as taken.
advice: >-
  Check that torch sees your GPU, and free memory, for example by restarting the notebook. Load in half precision or
  in 4 bits, or choose a smaller model. If only a part is left over, `offload_folder="offload"` lets it run from the
  disk, which is very slow.
no_workaround: It takes more memory or a smaller model.
requires: {gpu: true, torch: ">=2.3", python: ">=3.9"}
packages: ["transformers==4.52.4", "safetensors==0.5.3", "accelerate==1.7.0"]
slow: true
also_raised_as:
  - "The current `device_map` had weights offloaded to the disk"
  - "We need an `offload_dir` to dispatch this model according to this `device_map`"
  - "At least one of the model submodule will be offloaded to disk"
expect:
  - raises: ValueError
    message: "You are trying to offload the whole model to the disk"

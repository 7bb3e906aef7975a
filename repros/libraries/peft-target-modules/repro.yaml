title: LoRA's target_modules do not name layers that PEFT can adapt
nature: misuse
sources:
  - https://github.com/johnsmith0031/alpaca_lora_4bit/issues/148
  - https://github.com/Ucas-HaoranWei/GOT-OCR2.0/issues/213
cause: >-
  PEFT adapts each module whose name ends in one of `target_modules`, and can do so only for certain classes, such as
  `Linear`. `Not supported` means that a name matched another class: a whole block, a custom or quantized layer that
  this PEFT does not know, or a layer that has an adapter already. `Not found` means that nothing matched, usually
  because the names or the adapter are for another architecture. `Please specify` means that none were given, and PEFT
  has no default for this model.
advice: >-
  Print the model, and compare its layers' names and classes with `target_modules`. Name the linear layers themselves,
  with more of their path if a short name also matches something else. For a saved adapter, load the base model that it
  was trained on, and apply it only once. For a quantized or custom layer, install the PEFT that the project asks for,
  or a newer one.
requires: {torch: ">=2.1", python: ">=3.9"}
packages: ["peft==0.12.0", "transformers==4.52.4", "safetensors==0.5.3", "accelerate==1.7.0"]
costly: true
also_raised_as:
  - "only `torch.nn.Linear` and `Conv1D` are supported"
  - "Target modules ... not found in the base model"
  - "not found in the base model. Please check the target modules"
  - "Please specify `target_modules` in `peft_config`"
expect:
  - raises: ValueError
    message: "is not supported. Currently, only the following modules are supported"

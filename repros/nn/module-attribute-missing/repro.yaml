title: A model or layer has no attribute of that name
nature: misuse
sources:
  - https://github.com/SangbumChoi/MobileHumanPose/issues/3
  - https://github.com/kchengiva/Shift-GCN-plus/issues/2
  - https://github.com/Sharpiless/HAQ-for-Mobilenetv3-Quantization/issues/1
cause: >-
  The code asks a model or layer for an attribute, parameter or method that the named class does not have; a last frame
  in torch is only `nn.Module` looking the name up. Usually the code was written for another model or another version of
  its library, a wrapper or a quantized layer stands in for the real one, or the calling code has a bug. A model that
  was pickled whole also lacks whatever its class has gained since.
advice: >-
  See which code asks for the name, and look for it in that class. Update that code, or install the version of the
  model's library that it asks for; a missing `generate`, for example, often comes from code older than Transformers
  4.50. If the class is a wrapper or a container, reach through it. For a pickled model, build a new one and load the
  `state_dict` into it.
also_raised_as:
  - "'Linear' object has no attribute"
  - "'Conv2d' object has no attribute"
  - "'ModuleList' object has no attribute"
  - "'LayerNorm' object has no attribute"
  - "'BatchNorm2d' object has no attribute"
  - "ForCausalLM' object has no attribute"
  - "ForConditionalGeneration' object has no attribute"
  - "ForSequenceClassification' object has no attribute"
  - "PreTrainedModel' object has no attribute"
  - "VisionTransformer' object has no attribute"
  - "'SwinTransformer' object has no attribute"
  - "'DetectionModel' object has no attribute"
  - "'GPT2InferenceModel' object has no attribute"
  - "'LlamaModel' object has no attribute"
  - "'ChatGLMModel' object has no attribute"
  - "'LoraModel' object has no attribute"
  - "'CLIPTextModel' object has no attribute"
  - "'UNet2DConditionModel' object has no attribute"
  - "Transformer2DModel' object has no attribute"
  - "'AutoencoderKL' object has no attribute"
  - "'LlamaAttention' object has no attribute"
  - "'Qwen2Attention' object has no attribute"
  - "RMSNorm' object has no attribute"
  - "'Mlp' object has no attribute"
  - "'SAM2VideoPredictor' object has no attribute"
expect:
  - raises: AttributeError
    message: "object has no attribute"

title: Cross-entropy gets masks or labels of another size than the scores
nature: misuse
sources:
  - https://github.com/CSAILVision/semantic-segmentation-pytorch/issues/66
  - https://github.com/ugent-korea/pytorch-unet-segmentation/issues/19
cause: >-
  The target's shape does not fit that of the scores. Scores of `[N, C, H, W]` need a mask of `[N, H, W]`. Often the
  model changes the size, or only the images were resized. If the input has one dimension, the scores were flattened and
  have lost their batch or their classes.
advice: >-
  Compare the two shapes in the message. For plain classification, pass scores of `[N, C]` with labels of `[N]`. For
  masks, resize the scores with `F.interpolate(scores, size=mask.shape[-2:], mode="bilinear")`. If the model crops its
  borders, crop the mask alike. Resize masks only with `nearest`, which keeps the class numbers.
also_raised_as:
  - "input and target batch or spatial sizes don't match"
expect:
  - raises: RuntimeError
    message: "size mismatch (got input: [...] , target: ["

title: A downloaded file does not have the hash that torch.hub expects
nature: environment
sources:
  - https://github.com/hobincar/pytorch-video-feature-extractor/issues/5
  - https://github.com/mrdbourke/pytorch-deep-learning/issues/770
cause: >-
  The download's SHA-256 does not start with the expected digits, which usually come from the file's name. The download
  broke off, or the server or a proxy sent something else. torchvision 0.16.0 also expects wrong hashes for some
  EfficientNet weights, so there it fails every time.
advice: >-
  Try again, and compare the second hash. If it changes, the connection is at fault: fetch the file in another way, and
  put it in `~/.cache/torch/hub/checkpoints`. For an EfficientNet, upgrade torchvision together with torch.
expect:
  - raises: RuntimeError
    message: "invalid hash value (expected \"...\", got"

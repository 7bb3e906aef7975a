title: from_numpy is given None
nature: misuse
sources:
  - https://github.com/WisconsinAIVision/yolact_edge/issues/22
  - https://github.com/hyf015/egocentric-gaze-prediction/issues/24
cause: >-
  An earlier step gave `None` where it should have given an array, without raising an error. For example, OpenCV does
  that for an image that it cannot read, and a face or pose detector when it finds nothing or its model is missing.
advice: >-
  Follow the value back through the frames to the step that gave `None`. For a file, check its path and that it opens.
  For a detector or an embedding, try a clearer input, and check that all its model files were downloaded.
requires: {modules: [numpy]}
expect:
  - raises: TypeError
    message: "expected np.ndarray (got NoneType)"

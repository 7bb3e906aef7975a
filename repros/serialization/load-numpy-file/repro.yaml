title: torch.load is given a file that is no valid pickle, often one that NumPy wrote
nature: misuse
sources:
  - https://github.com/Orion-AI-Lab/FLOGA/issues/1
  - https://github.com/ppogg/YOLOv5-Lite/issues/222
cause: >-
  A file from `numpy.save` begins with a byte that pickle takes for its `STACK_GLOBAL` instruction, whatever the file is
  named; a damaged pickle can fail likewise. Newer YOLOv5 writes a dataset's `.cache` files that way, and YOLOv7 and
  older forks read them with `torch.load`.
advice: >-
  For YOLO, delete the `.cache` files beside the dataset's labels, which are then made again. Otherwise read the file
  with `numpy.load`, and convert it with `torch.from_numpy`. If that fails too, fetch the file again.
requires: {torch: ">=1.13,<2.16", modules: [numpy]}
expect:
  # The words are pickle's, and differ between Pythons.
  - any_of:
      - raises: UnpicklingError
        message: STACK_GLOBAL requires str
      - raises: UnpicklingError
        message: unpickling stack underflow

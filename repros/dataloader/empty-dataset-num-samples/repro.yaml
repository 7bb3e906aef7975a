title: A shuffling DataLoader is given an empty dataset
nature: misuse
sources:
  - https://github.com/LeeJunHyun/Image_Segmentation/issues/88
  - https://github.com/TRAILab/CaDDN/issues/116
cause: >-
  A random sampler, which `shuffle=True` creates, was asked for no samples. With `num_samples=0`, the dataset is empty
  and is the real fault: often its path or file pattern matches nothing, or a step that prepares the data failed.
advice: >-
  Print `len(dataset)` and the absolute path that it searches. Check the working directory, the folder layout, the
  extensions and their case, and any filter or split that could leave nothing. `shuffle=False` only hides the problem,
  since the loop then runs zero times.
also_raised_as:
  - "num_samples should be a positive integeral value"
expect:
  - raises: ValueError
    message: num_samples should be a positive integer value

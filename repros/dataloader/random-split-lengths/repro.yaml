title: The lengths given to random_split do not add up to the dataset's
nature: misuse
sources:
  - https://github.com/HUST-NingKang-Lab/MGM/issues/2
  - https://github.com/datamol-io/molfeat/issues/57
cause: >-
  `random_split` puts every sample into one part, so the lengths must add up to `len(dataset)`. Rounding each part
  down loses a sample, and fixed numbers fail when the data is incomplete or different. Fractions such as `[0.8, 0.2]`
  are understood only from torch 1.13.
advice: >-
  Print `len(dataset)` and the lengths, and check that all the data was found. Compute the last length as what is left:
  `[n, len(dataset) - n]`.
expect:
  - raises: ValueError
    message: "Sum of input lengths does not equal the length of the input dataset"

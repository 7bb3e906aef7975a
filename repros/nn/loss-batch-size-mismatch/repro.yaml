title: Cross-entropy or NLL loss gets another number of predictions than of labels
nature: misuse
sources:
  - https://github.com/deepset-ai/FARM/issues/100
  - https://github.com/gauthierdmn/question_generation/issues/4
cause: >-
  The first dimension of the scores and of the labels must agree, and the message gives both. Usually one of them was
  flattened or reshaped: a `view(-1, n)` with the wrong `n`, scores for each token beside labels for each sample, or
  sequences and images whose labels have another length or size.
advice: >-
  Print both shapes before the loss, and follow the one that is wrong back. Flatten features with
  `flatten(start_dim=1)`, which keeps the batch, and pass class numbers, not one-hot rows. A language model needs one
  label for each token, including image or prompt tokens that it inserts; for one label per text, load a model with a
  classification head.
expect:
  - raises: ValueError
    message: Expected input batch_size (...) to match target batch_size

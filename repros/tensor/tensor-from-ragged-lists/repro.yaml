title: Nested sequences cannot be made into one tensor, usually because their lengths differ
nature: misuse
sources:
  - https://github.com/JiaweiSheng/CasEE/issues/3
  - https://github.com/QwenLM/Qwen3/issues/860
cause: >-
  All rows of a tensor have one length; torch takes it from the first item, and reports the first that differs. Often
  these are token ids or labels that were not padded. The items may also be different things altogether: with `got 0`,
  often the `(observation, info)` pair that `reset()` returns since Gym 0.26. Transformers says `Unable to create
  tensor` for a column of text too.
advice: >-
  Print the type and length of each item. Pass only the part that you mean, as after `observation, info = env.reset()`,
  and drop columns that hold no numbers. Pad or truncate real rows to one length: give a tokenizer `padding=True` and
  `truncation=True`, and pad labels with -100. If `Numpy is not available` stands above the error, install `"numpy<2"`
  or a newer torch.
also_raised_as:
  - "Unable to create tensor, you should probably activate truncation and/or padding"
expect:
  - raises: ValueError
    message: expected sequence of length ... at dim ... (got

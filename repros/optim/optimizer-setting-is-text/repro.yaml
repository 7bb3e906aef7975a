title: A number is compared with text, as when an optimizer's learning rate is a string
nature: misuse
sources:
  - https://github.com/funcwj/deep-clustering/issues/3
  - https://github.com/salesforce/ALBEF/issues/128
cause: >-
  A value that should be a number is a string, so comparing it with a number fails. An optimizer's setting usually comes
  as text from a YAML file: PyYAML reads `1e-4` as text, because it has no decimal point. A command-line option without
  `type=float` is text too.
advice: >-
  Find in the last frame which value is compared, and convert it with `float()` before you pass it. In YAML, write
  `1.0e-4` or `0.0001`, without quotes.
also_raised_as:
  - "if not 0.0 <= lr: TypeError: '<=' not supported between instances of 'float' and 'str'"
  - "if lr < 0.0: TypeError: '<' not supported between instances of 'str' and 'float'"
expect:
  - raises: TypeError
    message: "'<=' not supported between instances of 'float' and 'str'"

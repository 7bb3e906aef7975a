title: An optimizer gets its learning rate or another setting as text
nature: misuse
sources:
  - https://github.com/funcwj/deep-clustering/issues/3
  - https://github.com/salesforce/ALBEF/issues/128
cause: >-
  The optimizer checks that its settings are not negative, and one of them is a string. Usually it comes from a YAML
  file: PyYAML reads `1e-4` as text, because it has no decimal point. A command-line option without `type=float` is text
  too.
advice: >-
  The last frame shows which setting it is. Write it as `1.0e-4` or `0.0001`, without quotes, or convert it with
  `float()`.
also_raised_as:
  - "if not 0.0 <= lr: TypeError: '<=' not supported between instances of 'float' and 'str'"
  - "if lr < 0.0: TypeError: '<' not supported between instances of 'str' and 'float'"
expect:
  - raises: TypeError
    message: "'<=' not supported between instances of 'float' and 'str'"

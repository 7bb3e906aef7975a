title: A container of layers is given something that is no layer
nature: misuse
sources:
  - https://github.com/knazeri/edge-informed-sisr/issues/1
cause: >-
  `nn.Sequential`, `nn.ModuleList` and `add_module` take only instances of `nn.Module`. The message starts with what
  they got, such as a list of layers, a function, a tensor, or a layer's class without its parentheses.
advice: >-
  Find the item of that type among the layers that you or a library pass. Unpack a list, as in `nn.Sequential(*layers)`,
  and write `nn.ReLU()` for `nn.ReLU` or `F.relu`. Keep tensors in `nn.ParameterList` or `register_buffer`.
expect:
  - raises: TypeError
    message: "is not a Module subclass"

title: A forward method is called with a keyword that it does not have
nature: misuse
sources:
  - https://github.com/lgw863/ACSA-generation/issues/3
  - https://github.com/allenai/allennlp/issues/3377
cause: >-
  Calling a module passes the keywords on to its `forward`, which has no such parameter. Usually two packages, or a
  library and a model's own code, come from versions that do not fit, or a plug-in has replaced `forward` with an older
  copy. `model(**batch)` also passes every key, and a Transformers model without a task's head takes no `labels`.
advice: >-
  If other people's code makes the call, update or disable the plug-ins that patch the model, or install the library
  versions that the project asks for. In your own, remove or rename the keyword. For `labels`, load a class with a head,
  such as `AutoModelForSequenceClassification`. For `input_ids` in an image or audio model under PEFT, leave out
  `task_type`.
also_raised_as:
  - "forward() got an unexpected keyword argument"
expect:
  - raises: TypeError
    message: "forward() got an unexpected keyword argument 'labels'"

title: The installer reports a conflict over the version of torch or of a related package
nature: environment
sources:
  - https://github.com/Akegarasu/lora-scripts/pull/375
  - https://github.com/LevinRoman/tabular-transfer-learning/issues/1
  - https://github.com/m-bain/whisperX/issues/940
cause: >-
  The installer found no versions that suit every requirement, or left a torch that does not; `but you have` is only a
  notice after an install that went through. Usually two packages ask for different versions: most releases of
  torchvision, torchaudio, xformers and vLLM require exactly one, and others set limits. If the listed requirements
  agree, the index usually lacks that torch for this Python and platform, or conda lacks a channel for its CUDA
  packages.
advice: >-
  Read which torch each package asks for, and choose a newer or older one that all accept. Pin that torch, and name the
  other packages, triton and NumPy too, without versions in the same command and from one index. If no torch suits them
  all, change the package with the odd limit, or give it an environment of its own. If the requirements agree, use a
  Python and an index that have that torch; in NVIDIA's containers, keep the torch that they bring.
packages: ["pip==25.0.1"]
costly: true
also_raised_as:
  - "The conflict is caused by: ... depends on torch."
  - "The conflict is caused by: ... depends on torch==1"
  - "The conflict is caused by: ... depends on torch==2"
  - "Cannot install torch==...because these package versions have conflicting dependencies"
  - "and torchvision==...because these package versions have conflicting dependencies"
  - "Package pytorch conflicts for"
  - "requires pytorch ... but none of the providers can be installed"
  - "depends on torch==...depends on torch==...we can conclude that...are incompatible"
also_warned_as:
  - "requires torch==..., but you have torch ... which is incompatible"
expect:
  - raises: ResolutionImpossible
    message: "RequirementInformation(requirement=SpecifierRequirement('torch=="

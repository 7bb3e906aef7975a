title: An operator has no kernel for Apple's MPS device
nature: environment
sources:
  - https://github.com/pytorch/pytorch/issues/77764
  - https://github.com/pytorch/pytorch/issues/141287
cause: >-
  The MPS backend covers only some of the operators of torch and torchvision, and by default does not fall back to the
  CPU for the rest. The message names the operator, and which ones are missing depends on the release.
advice: >-
  Try newer releases, which may have the kernel, or run that call or model on the CPU. Where the message suggests
  `PYTORCH_ENABLE_MPS_FALLBACK=1`, set that before torch is imported: missing operators then run on the CPU, at the cost
  of the copies. It does not help with a refusal such as that of `Conv3D`.
requires: {platform: macos, torch: ">=1.12"}
also_raised_as:
  - "Conv3D is not supported on MPS"
  - "ConvTranspose 3D is not supported on MPS"
  - "with arguments from the 'MPS' backend"
  - "is not currently implemented for the MPS"
  - "is not current implemented for the MPS"
expect:
  - when: {torch: "<2.10"}
    raises: NotImplementedError
    message: "The operator ... implemented for the MPS device"
  # By its source, 2.16.0 has a kernel for the script's operator. The first release with one is not known.
  - any_of:
      - raises: NotImplementedError
        message: "The operator ... implemented for the MPS device"
      - ok: true

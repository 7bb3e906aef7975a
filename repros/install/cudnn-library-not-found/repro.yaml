title: A package asks for a cuDNN library that the loader cannot find
nature: environment
sources:
  - https://github.com/SYSTRAN/faster-whisper/issues/516
  - https://github.com/m-bain/whisperX/issues/1211
  - https://github.com/daswer123/xtts-finetune-webui/issues/18
cause: >-
  cuDNN is split into several libraries, which are loaded by name on first use, and the name holds the major version, 8
  or 9. A CUDA build of torch brings only one version, which is 9 since 2.4, in a folder that other packages do not
  search. The caller is often CTranslate2, under faster-whisper or WhisperX.
advice: >-
  Compare the version in the name with `torch.backends.cudnn.version()`; if that is None, install a CUDA build of torch.
  If they differ, take a release of the package for your cuDNN: CTranslate2 needs 8 up to 4.4, and 9 from 4.5. If they
  agree, put `site-packages/nvidia/cudnn/lib` on `LD_LIBRARY_PATH` before Python starts, or on Windows `torch\lib` on
  `PATH`. Error code 126 can also mean that cuDNN 8 lacks `zlibwapi.dll`.
no_workaround: Only a matching cuDNN on the loader's path helps, and a script cannot supply it.
requires: {platform: linux}
also_raised_as:
  - "Could not load library libcudnn_...Error: libcudnn_...cannot open shared object file"
  - "libcudnn_cnn_infer.so.8: cannot open shared object file"
  - "libcudnn_adv.so.9: cannot open shared object file"
  - "Unable to load any of {libcudnn_"
  - "Could not locate cudnn_...dll. Please make sure it is in your library path"
  - "Could not load library cudnn_...dll. Error code 126"
  - "Invalid handle. Cannot load symbol cudnn"
look_alikes:
  # TensorFlow goes on without the library
  - "dlerror: lib"
expect:
  - raises: OSError
    message: "libcudnn_ops_infer.so.8: cannot open shared object file"

title: An object cannot be pickled, usually one that a dataset takes to its workers
nature: misuse
sources:
  - https://github.com/pytorch/vision/issues/689
  - https://github.com/qiuqiao/SOFA/issues/18
cause: >-
  Pickle met an object that it cannot store, such as an open file, an LMDB `Environment`, an HDF5 file, a lock, a module
  or a generator. A DataLoader pickles its dataset for its workers on Windows and macOS, and on Linux from Python 3.14.
  Copying and saving fail in the same way.
advice: >-
  Find what holds the object that the message names, and make that object only where it is used. In a dataset, keep the
  path in `__init__`, and open the file in `__getitem__`. Store a list in place of a generator or of `dict.keys()`.
  `num_workers=0` needs no pickling, but loads in the main process.
known_by: [DataLoader]
also_raised_as:
  - "can't pickle Environment objects"
  - "cannot pickle 'Environment' object"
  - "h5py objects cannot be pickled"
expect:
  - raises: TypeError
    message: "cannot pickle '...' object"

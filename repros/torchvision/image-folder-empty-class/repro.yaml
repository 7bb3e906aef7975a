title: A dataset such as ImageFolder finds no usable files in a folder
nature: misuse
sources:
  - https://github.com/bytedance/Next-ViT/issues/25
  - https://github.com/wtyhub/MuseNet/issues/5
cause: >-
  The dataset found no file of a supported type for some class, or none at all. `ImageFolder` takes every folder under
  its root for a class, even a hidden one such as Jupyter's `.ipynb_checkpoints`. Otherwise the images were not
  unpacked, have another extension, or lie in the root itself.
advice: >-
  Check the root's path, and that the files lie as in `root/cat/first.png`, with a supported extension. Delete folders
  that are no classes, and use `ls -a` to see hidden ones.
requires: {modules: [torchvision]}
also_raised_as:
  - "Found 0 files in subfolders of"
  - "Found 0 images in subfolders of"
expect:
  - raises: FileNotFoundError
    message: "Found no valid file for the classes"

title: A dataset's files are missing from its root, or are damaged
nature: misuse
sources:
  - https://github.com/huyvnphan/PyTorch_CIFAR10/issues/22
  - https://github.com/Sara-Ahmed/SiT/issues/23
cause: >-
  The dataset's class did not find its files under `root`, or their checksums are wrong. They were never downloaded,
  the download broke off, or `root` is not the folder above the dataset's own, such as `cifar-10-batches-py`. A
  relative `root` depends on the current folder.
advice: >-
  List the folder that is given as `root`. If the files are missing, pass `download=True`, and check that a wrapper
  passes it on. Without a network, unpack the original archive into `root` and keep its folder's name. Delete what a
  failed download has left. ImageNet has no download: put its archives in `root`, still packed.
no_workaround: The remedy is to download the dataset, and a script here has no network.
also_raised_as:
  - "The archive ... is not present in the root directory or is corrupted"
expect:
  - raises: RuntimeError
    message: "Dataset not found...You can use download=True to download it"

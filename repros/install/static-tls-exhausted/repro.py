import os
import subprocess

import torch

# Like libgomp, this library needs static thread-local storage. It takes more than any process has left.
SOURCE = "__thread char scratch[65536]; char* get_scratch() { return scratch; }"
options = ["-shared", "-fPIC", "-nostdlib", "-ftls-model=initial-exec", "-o", "extension.so", "-xc++", "-"]
subprocess.run([os.environ.get("CXX", "c++"), *options], input=SOURCE, text=True, check=True)

torch.ops.load_library("extension.so")

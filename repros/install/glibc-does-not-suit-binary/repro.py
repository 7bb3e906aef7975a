import os
import subprocess
from pathlib import Path

import torch

# The extension is linked against a stand-in for the libm of a newer Linux, and then meets this system's.
compiler = [os.environ.get("CXX", "c++"), "-shared", "-fPIC", "-nostdlib"]
Path("versions.map").write_text("GLIBC_2.99 { recent; };")
Path("libm.cpp").write_text('extern "C" int recent() { return 0; }')
Path("extension.cpp").write_text('extern "C" int recent(); int call() { return recent(); }')
subprocess.run([*compiler, "libm.cpp", "-Wl,-soname,libm.so.6,--version-script,versions.map", "-onewer.so"], check=True)
subprocess.run([*compiler, "extension.cpp", "newer.so", "-oextension.so"], check=True)

torch.ops.load_library("extension.so")

import ctypes
import importlib
import os
from pathlib import Path

# Launchers load ZLUDA's libraries before torch. The variable ZLUDA names their folder.
for library in Path(os.environ.get("ZLUDA", ".zluda")).glob("nv*.dll"):
    ctypes.CDLL(str(library.resolve()))

torch = importlib.import_module("torch")

from pathlib import Path

from torch.utils.cpp_extension import load

Path("answer.cpp").write_text("int answer() { return 42; }")
build = Path("build").resolve()
build.mkdir()
(build / "lock").touch()  # What a killed build leaves behind.
load("answer", ["answer.cpp"], build_directory=str(build), is_python_module=False)

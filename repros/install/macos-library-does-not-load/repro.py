# On a macOS older than the one that the wheel's libraries were built for.
import torch  # noqa: F401

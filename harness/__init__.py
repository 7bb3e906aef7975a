"""Reproduce known PyTorch failures on real builds, and bisect new ones."""

__version__ = "0.1.0"

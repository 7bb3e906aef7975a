import pytorch  # noqa: F401

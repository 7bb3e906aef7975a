"""Commands that chain several packages, such as `run --publish`, which runs and then reports."""

"""Files, processes and text. Nothing here knows about torch."""

"""Measures one subject on one build: reuses a stored result or runs it, and confirms what is unexpected."""

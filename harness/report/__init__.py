"""Renders results: in the terminal, as JSON, and as the pages, the site and its exports."""

"""Builds the static site from `web/` and the pinned browser runtimes."""

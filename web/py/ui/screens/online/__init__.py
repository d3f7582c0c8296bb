"""Friends online."""

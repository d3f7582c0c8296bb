"""A game in review."""

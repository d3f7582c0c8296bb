"""Playing on from a position."""

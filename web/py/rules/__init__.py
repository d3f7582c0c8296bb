"""The rules of Dots and Boxes, as immutable values."""

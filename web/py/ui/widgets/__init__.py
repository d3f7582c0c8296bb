"""Parts of screens. They are given values, and report presses."""

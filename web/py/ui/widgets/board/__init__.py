"""The board: how it is drawn, and how fingers and keys choose a line on it."""

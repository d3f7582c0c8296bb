"""The table and its seats. There is no browser in it."""

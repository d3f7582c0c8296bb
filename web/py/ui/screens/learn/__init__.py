"""The ladder, the lessons and the puzzles in one place."""

"""A board with words under it: for review, analysis, lessons and puzzles."""

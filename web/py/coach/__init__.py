"""The coach: review, hints, lessons and puzzles. docs/coach.md explains it."""

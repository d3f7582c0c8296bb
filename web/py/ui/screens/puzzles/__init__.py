"""`#puzzles`: today's with its calendar, a run against the clock, the themes and the drills."""

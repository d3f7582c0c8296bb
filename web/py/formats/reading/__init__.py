"""Reads a game as people paste it. Words are never guessed at: they are passed over and told of."""

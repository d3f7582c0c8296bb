"""Reads a game as people paste it. Whatever could change the game is understood, or refused."""

"""`#tournament`: starting one, its rounds, standings and players, and playing a game of it."""

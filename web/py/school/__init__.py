"""A tournament for a class: its list of names, its pairings and its standings."""

"""A game in review, and the analysis board."""

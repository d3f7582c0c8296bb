"""`#watch`: two bots."""

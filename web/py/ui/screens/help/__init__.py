"""`#help`: How to play."""

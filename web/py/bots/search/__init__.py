"""The search, which runs in a worker on either interpreter. `thinker.py` is its entry."""

"""The bots. Those in this folder run on the page; the search runs in the worker."""

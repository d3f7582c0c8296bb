"""The one part that knows the whole app."""

"""The endings that two lines lead to."""

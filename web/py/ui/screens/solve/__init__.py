"""A puzzle that someone has shared."""

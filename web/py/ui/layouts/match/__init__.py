"""The page that shows any table."""

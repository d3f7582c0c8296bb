"""`#play`: the match on this device."""

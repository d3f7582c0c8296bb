"""One screen for each route."""

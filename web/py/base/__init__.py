"""What every layer may use: checks on stored data, and the shapes of the world outside."""

"""What every layer may use: checks on data, words, and the shapes of the world outside."""

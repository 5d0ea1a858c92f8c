"""The analysis board: a stored game with its variations and its review."""

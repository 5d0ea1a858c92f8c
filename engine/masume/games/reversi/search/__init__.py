"""The searches of the game tree, and the trained evaluation that they use."""

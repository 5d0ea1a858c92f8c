"""The readers of the file formats in which Reversi games are published."""

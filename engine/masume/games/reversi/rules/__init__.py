"""The rules of Reversi, and the names of its cells, moves and openings."""

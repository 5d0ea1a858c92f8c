"""Boards of cells, and the algorithms that find distances and paths on them. It knows no game."""

"""Cells, headings and boards. Nothing here knows a game."""

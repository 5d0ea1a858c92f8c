"""Endgame puzzles: how they are generated, edited, solved and checked."""

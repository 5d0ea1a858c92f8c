"""Offline work for Reversi: training Master, and finding puzzles."""

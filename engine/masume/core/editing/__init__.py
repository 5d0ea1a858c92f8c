"""This package holds the level editor's operations that work on a draft of any game."""

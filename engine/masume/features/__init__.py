"""This package holds features that serve every game: links, packs, the level editor (workshop) and
the daily puzzles.
"""

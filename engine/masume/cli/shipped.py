"""This module locates the built-in levels and the built site."""

from pathlib import Path

_PACKAGED = Path(__file__).parent / "shipped_files"

ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]
"""`levels` and `dist` are in this folder, both in an installed package and in a checkout."""

LEVELS = ROOT / "levels"
SITE = ROOT / "dist"

"""Where the levels and the built site are."""

from pathlib import Path

_PACKAGED = Path(__file__).parent / "shipped_files"

ROOT = _PACKAGED if _PACKAGED.is_dir() else Path(__file__).parents[3]
"""An installed package holds these folders as the checkout does."""

LEVELS = ROOT / "levels"
SITE = ROOT / "dist"

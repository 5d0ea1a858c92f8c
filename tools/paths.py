"""The paths of the checkout's main folders."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENGINE = ROOT / "engine"
LEVELS = ROOT / "levels"
WEB = ROOT / "web"
PUBLIC = WEB / "public"
DIST = ROOT / "dist"
CACHE = ROOT / ".cache"
REQUIREMENTS = ROOT / "tools" / "requirements"

"""These are the prefixes of the storage keys that all games share. The build also writes them into
the page.
"""

SAVE = "save/"
MADE = "made/"
DRAFT = "draft/"
PACK = "pack/"
PACK_DRAFT = "pack-draft/"
DAILY_WIN = "kept/daily/"
LABEL = "label/"
ASIDE = "aside/"
SHIPPED = "shipped/"
"""Nothing is stored under this prefix. When the engine asks for such a key, the page answers with
the file of that built-in level.
"""

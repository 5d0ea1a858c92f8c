"""These are the prefixes of the storage keys that all games share. The build also writes them into
the page.
"""

SAVE = "save/"
MADE = "made/"
DRAFT = "draft/"
PACK = "pack/"
PACK_DRAFT = "pack-draft/"
GAME = "game/"
FILE_GAME = "file-"
"""The page knows the one-file game at `game/<id>` by this prefix and that id. So its levels are
saved at `save/file-<id>/<level>`.
"""
DAILY_WIN = "kept/daily/"
DAILY_RESULT = "kept/daily-result/"
LABEL = "label/"
ASIDE = "aside/"
SHIPPED = "shipped/"
"""Nothing is stored under this prefix. When the engine asks for such a key, the page answers with
the file of that built-in level.
"""

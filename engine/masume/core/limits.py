"""The stated limits. Past one of them comes a quick refusal that names it."""

LEVEL_KILOBYTES = 256
LEVEL_BYTES = LEVEL_KILOBYTES * 1024
BOARD_SIDE = 26
PACK_LEVELS = 200
PACK_MEGABYTES = 1
PACK_BYTES = PACK_MEGABYTES * 1024 * 1024
ARCHIVE_MEGABYTES = 50
ARCHIVE_BYTES = ARCHIVE_MEGABYTES * 1024 * 1024
"""The size of a pack's ZIP file, which may also hold pictures and other files that are not read."""
CHAT_CHARACTERS = 2000
"""The longest message that every common chat app takes. Discord's limit is the lowest."""
SAVED_MOVES = 10_000
SEARCH_NODES = 300_000
"""How many positions a search may hold before it stops and names this bound."""

MAP_SIDE = 2048
MAP_MEGABYTES = 5
MAP_BYTES = MAP_MEGABYTES * 1024 * 1024
LAB_WALKERS = 10_000
LAB_GOALS = 16
LAB_SEARCHED = 2_000_000
"""After so many cells the lab starts no further A* search."""
LAB_STEPS = 270_000
"""Of a search that the lab records. It is enough for every cell of a map of 512 x 512."""

CODE_KILOBYTES = 64
CODE_BYTES = CODE_KILOBYTES * 1024
RUN_SECONDS = 10
MOVE_SECONDS = 2
OUTPUT_MEGABYTES = 1
OUTPUT_BYTES = OUTPUT_MEGABYTES * 1024 * 1024
CODE_MEMORY_MEGABYTES = 512
REPORT_CHARACTERS = 16 * OUTPUT_BYTES
"""Of what a run sends back. JSON may need six characters for a byte of output."""

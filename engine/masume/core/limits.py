"""These are the documented limits on size and time. Input that exceeds one is refused quickly, with
a message that names the limit.
"""

LEVEL_KILOBYTES = 256
LEVEL_BYTES = LEVEL_KILOBYTES * 1024
BOARD_SIDE = 26
PACK_LEVELS = 200
PACK_MEGABYTES = 1
PACK_BYTES = PACK_MEGABYTES * 1024 * 1024
ARCHIVE_MEGABYTES = 50
ARCHIVE_BYTES = ARCHIVE_MEGABYTES * 1024 * 1024
"""This limits the size of a pack's ZIP file, which may also hold pictures and other files that are
not read.
"""
CHAT_CHARACTERS = 2000
"""A link longer than this may not fit in a chat message. It is Discord's limit, the lowest among
common chat apps.
"""
SAVED_MOVES = 10_000
SEARCH_NODES = 300_000
"""A search that holds more positions than this stops, and reports that it ran out of memory."""

GAME_PAIR_CELLS = 81
"""If a one-file game's moves take two taps, every pair of cells is tried, so boards are small."""
GAME_KILOBYTES = 256
GAME_BYTES = GAME_KILOBYTES * 1024
"""This and the next three limits are for a game that is written as one Python file."""
GAME_KINDS = 64
GAME_POSITIONS = 1_000_000
RULE_SECONDS = 1

MAP_SIDE = 2048
MAP_COST = 1e300
"""No cell may cost more than this, so that the longest path still has a length that is a float."""
MAP_MEGABYTES = 5
MAP_BYTES = MAP_MEGABYTES * 1024 * 1024
LAB_WALKERS = 10_000
LAB_GOALS = 16
LAB_SEARCHED = 2_000_000
"""Flow's lab starts no further A* search once its searches have visited this many cells in all."""
LAB_STEPS = 270_000
"""Flow's lab records at most this many steps of a search, which is enough for every cell of a 512 x
512 map.
"""

CODE_KILOBYTES = 64
CODE_BYTES = CODE_KILOBYTES * 1024
RUN_SECONDS = 10
MOVE_SECONDS = 2
OUTPUT_MEGABYTES = 1
OUTPUT_BYTES = OUTPUT_MEGABYTES * 1024 * 1024
CODE_MEMORY_MEGABYTES = 512
REPORT_CHARACTERS = 16 * OUTPUT_BYTES
"""This limits the report that a run of a learner's code sends back. It is well above the limit on
output, since JSON may need six characters for one byte.
"""

"""Each of the six games has a module here, which is imported only for a level of that game.

Its `level_keys(level, start)` returns the keys that the game adds to a level's JSON, and its
`detail(state)` returns what the game's own `state` leaves out. docs/porting.md lists both.
"""

from typing import Any

Json = dict[str, Any]

"""This is the public API, which `masume` exports. Every call checks its arguments, and blocks until
it is done.
"""

from masume.core.game import Game
from masume.core.messages import Error
from masume.library.explanation import Explanation, explain
from masume.library.games import add_game
from masume.library.levels import Level, dumps, generate, load, loads
from masume.library.maps import FlowField, MovementRange, flow_field, movement_range
from masume.library.packs import Pack, load_pack
from masume.library.paths import Path, find_path
from masume.library.proofs import Audit, Check, Solution, audit, solve
from masume.library.session import Session

__all__ = [
    "Audit",
    "Check",
    "Error",
    "Explanation",
    "FlowField",
    "Game",
    "Level",
    "MovementRange",
    "Pack",
    "Path",
    "Session",
    "Solution",
    "add_game",
    "audit",
    "dumps",
    "explain",
    "find_path",
    "flow_field",
    "generate",
    "load",
    "load_pack",
    "loads",
    "movement_range",
    "solve",
]

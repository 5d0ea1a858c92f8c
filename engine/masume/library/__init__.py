"""This is the public API, which `masume` exports. Every call checks its arguments, and blocks until
it is done.
"""

from masume.core.game import Game
from masume.core.messages import Error
from masume.library.explanation import Explanation, explain
from masume.library.game_files import GameFile, GameLevel, load_game
from masume.library.games import add_game
from masume.library.levels import Level, dumps, generate, load, loads
from masume.library.maps import FlowField, flow_field
from masume.library.packs import Pack, load_pack
from masume.library.paths import Path, find_path
from masume.library.proofs import Audit, Check, GameAudit, Solution, audit, solve
from masume.library.ranges import MovementRange, movement_range
from masume.library.session import Session
from masume.studio.board import Board
from masume.studio.geometry import Cell, Way
from masume.studio.pen import Pen
from masume.studio.survey import Survey

__all__ = [
    "Audit",
    "Board",
    "Cell",
    "Check",
    "Error",
    "Explanation",
    "FlowField",
    "Game",
    "GameAudit",
    "GameFile",
    "GameLevel",
    "Level",
    "MovementRange",
    "Pack",
    "Path",
    "Pen",
    "Session",
    "Solution",
    "Survey",
    "Way",
    "add_game",
    "audit",
    "dumps",
    "explain",
    "find_path",
    "flow_field",
    "generate",
    "load",
    "load_game",
    "load_pack",
    "loads",
    "movement_range",
    "solve",
]

"""Flow: fireflies stream to the nearest gate. Put up fences until each gate has its quota."""

from functools import lru_cache
from typing import NamedTuple

from masume.core.game import Status
from masume.core.level import Level, Move
from masume.core.messages import IllegalMove, MalformedMove, quote
from masume.games.flow.board import FlowBoard, read_board
from masume.games.flow.events import Event, FenceChanged, HomeRerouted, ReroutedKey
from masume.games.flow.tiles import COSTS, PLAIN, WALL
from masume.games.flow.ways import field_to
from masume.grid.board import OUTSIDE, Cell, Grid
from masume.grid.distance import UNREACHED
from masume.grid.field import FlowField
from masume.grid.terrain import Terrain

_REROUTED: list[ReroutedKey] = ["flow.event.cut_off", "flow.event.turns", "flow.event.tied"]
"""The event for a home that is left with no nearest gate, with one, and with several."""


class State(NamedTuple):
    board: FlowBoard
    fences: frozenset[Cell]


class Catchments(NamedTuple):
    """Which gate each cell leads to. Gates are numbered by their place in `FlowBoard.gates`."""

    terrain: Terrain
    field: FlowField
    """One field for all the gates, which every firefly reads."""
    to_gates: list[FlowField]
    nearest: list[tuple[int, ...]]
    """For each cell, its nearest gates: one, several in a tie, or none if it is cut off."""
    counts: list[int]
    undecided: list[Cell]

    def stream(self, cell: Cell) -> list[Cell]:
        """Return the cells that a firefly passes on its way from `cell` to its gate."""
        return self.field.route(self.terrain, cell)


def start(level: Level) -> State:
    return State(read_board(level), frozenset())


# The result is cached, because one move needs it for its events, its status and its scene.
@lru_cache(maxsize=8)
def catchments(state: State) -> Catchments:
    board, fences = state
    width, height, tiles = board.grid
    fenced = Grid(width, height, "".join(WALL if c in fences else t for c, t in enumerate(tiles)))
    terrain = Terrain(width, height, bytes(map(COSTS.__getitem__, fenced.tiles)))
    field = field_to(fenced, [gate.cell for gate in board.gates])
    to_gates = [field_to(fenced, [gate.cell]) for gate in board.gates]
    nearest = [
        tuple(gate for gate, distance in enumerate(each) if distance == least != UNREACHED)
        for least, *each in zip(field.distance, *(each.distance for each in to_gates), strict=True)
    ]
    counts, undecided = [0] * len(board.gates), []
    for home, fireflies in board.homes.items():
        if len(nearest[home]) == 1:
            counts[nearest[home][0]] += fireflies
        else:
            undecided.append(home)
    return Catchments(terrain, field, to_gates, nearest, counts, undecided)


def status(state: State) -> Status:
    flow = catchments(state)
    met = flow.counts == [gate.quota for gate in state.board.gates]
    return "won" if met and not flow.undecided else "playing"


def moves(state: State) -> list[Move]:
    board, fences = state
    if status(state) == "won":
        return []
    cells = board.grid.find(PLAIN) if len(fences) < board.most_fences else sorted(fences)
    return [board.grid.name(cell) for cell in cells]


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    board, fences = state
    grid = board.grid
    cell = grid.cell(move)
    if cell is None:
        raise MalformedMove("flow.move.malformed", move=quote(move))
    if cell == OUTSIDE:
        raise IllegalMove("move.off_board", move=move, last=grid.name(len(grid.tiles) - 1))
    if grid.tiles[cell] != PLAIN:
        raise IllegalMove("flow.move.not_floor", move=move)
    if cell not in fences and len(fences) >= board.most_fences:
        raise IllegalMove("flow.move.none_left", move=move, limit=board.most_fences)
    after = State(board, fences ^ {cell})
    done = FenceChanged(key="flow.event.down" if cell in fences else "flow.event.up", cell=move)
    return after, [done, *_changes(state, after)]


def _changes(before: State, after: State) -> list[HomeRerouted]:
    board = after.board
    was, now = catchments(before).nearest, catchments(after).nearest
    events = []
    for home, fireflies in board.homes.items():
        letters = [board.gates[gate].letter for gate in now[home]]
        if was[home] != now[home]:
            key = _REROUTED[min(len(letters), 2)]
            cell = board.grid.name(home)
            events.append(HomeRerouted(key=key, cell=cell, count=fireflies, gates=letters))
    return events

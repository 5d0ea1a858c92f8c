"""Nightfall's rules are Stealth's, except that a guard's gaze travels like a beam in Light, and
lights the beacons that it reaches.
"""

from functools import lru_cache
from typing import NamedTuple

from masume.core.files.reader import whole_number
from masume.core.level import Level, Move
from masume.core.messages import BadLevel, IllegalMove, MalformedMove, quote
from masume.games.light.beams import trace
from masume.games.light.board import turned
from masume.games.light.tiles import BEACON, EMPTY, MIRRORS, WALL
from masume.games.nightfall.tiles import COSTS, FLOOR, RUG
from masume.games.stealth import rules as stealth
from masume.games.stealth.floorplan import Floorplan, read_ranges, read_routes, read_sleepers
from masume.games.stealth.guards import Guard, initial_guards
from masume.games.stealth.rules import Action, Catch, Sound
from masume.games.stealth.tiles import EXIT
from masume.games.stealth.walks import far_floor
from masume.grid.bits import Bits, bits_of, members
from masume.grid.board import OUTSIDE, Cell, Grid, Heading
from masume.grid.distance import Field, distances, weighted_distances

TURN = "turn:"


class RugFloorplan(Floorplan):
    """Nightfall's floorplan adds rugs, which count as a longer distance for guards and sound, and
    pieces such as mirrors, which only light can enter.
    """

    floor_tiles = FLOOR

    def _footing(self) -> object:
        return super()._footing(), self.grid.find(RUG)

    def steps_to(self, goal: Cell) -> Field:
        return distances(self.grid, FLOOR, goal)

    def measure(self, goal: Cell) -> Field:
        return weighted_distances(self.grid, COSTS, goal)


class State(NamedTuple):
    floorplan: RugFloorplan
    board: Grid
    """In this grid the mirrors are as they now stand, and all floor is empty, even a gate."""
    player: Cell
    decoys: int
    guards: tuple[Guard, ...]
    dark: tuple[Cell, ...]
    """These are the beacons that have not been lit yet."""
    catch: Catch | None = None
    escaped: bool = False
    sounds: tuple[Sound, ...] = ()

    @property
    def is_open(self) -> bool:
        return not self.dark

    @property
    def light_board(self) -> Grid:
        """Return the grid on which beams are traced: `board`, with each shut gate as a wall."""
        gates = self.floorplan.gates and stealth.shut_gates(self)
        return with_walls(self.board, tuple(gates)) if gates else self.board

    def shone(self, guard: Guard) -> Bits:
        """Return the cells that this guard lights, which are none if it is asleep."""
        return 0 if guard.asleep else gaze(self.light_board, guard.cell, guard.facing)

    def watched(self, guard: Guard) -> list[Cell]:
        return [guard.cell, *members(self.shone(guard) & self.floorplan.floor_bits)]

    def catches(self, guard: Guard) -> bool:
        return guard.cell == self.player or bool(self.shone(guard) >> self.player & 1)

    def with_guards(self, guards: tuple[Guard, ...]) -> "State":
        return self._replace(guards=guards)

    def with_decoys(self, decoys: int) -> "State":
        return self._replace(decoys=decoys)

    def after(self, move: Move) -> "State":
        return turn(self, *read_move(self, move))

    def after_action(self, action: Action) -> "State":
        return turn(self, action)

    def unseen(self, move: Move | None = None) -> "State":
        action, mirror = read_move(self, move) if move else (Action(self.player), None)
        return turn(self, action._replace(cell=self.floorplan.nowhere), mirror)


def start(level: Level) -> State:
    routes = read_routes(level, FLOOR)
    if EXIT not in level.grid.tiles:
        raise BadLevel("nightfall.level.no_exit")
    floorplan = RugFloorplan(level.grid, routes, read_ranges(level), read_sleepers(level))
    floorplan.is_tutorial = level.tutorial
    return start_in(floorplan, whole_number(level.options, "decoys") or 0)


def start_in(floorplan: RugFloorplan, decoys: int) -> State:
    board = floorplan.grid._replace(
        tiles="".join(EMPTY if t in FLOOR else t for t in floorplan.grid.tiles)
    )
    guards = initial_guards(floorplan)
    return State(floorplan, board, floorplan.start, decoys, guards, tuple(board.find(BEACON)))


@lru_cache(maxsize=256)
def with_walls(board: Grid, cells: tuple[Cell, ...]) -> Grid:
    for cell in cells:
        board = board.with_tile(cell, WALL)
    return board


# The result is cached because patrols repeat the same poses. The largest board has 2,704 poses for
# each arrangement of its mirrors.
@lru_cache(maxsize=8192)
def gaze(board: Grid, cell: Cell, facing: Heading) -> Bits:
    """Return the set of cells that are lit by a guard who stands on `cell` and faces this way."""
    return bits_of(each for each, _ in trace(board, [(cell, facing)]).arrivals)


def kindled(state: State, guards: tuple[Guard, ...]) -> list[Cell]:
    """Return the unlit beacons that the gaze of these guards reaches."""
    shone = 0
    for guard in guards:
        shone |= state.shone(guard)
    return [beacon for beacon in state.dark if shone >> beacon & 1]


def mirror_moves(state: State) -> dict[Move, Cell]:
    board = state.board
    beside = board.neighbours[state.player] if stealth.status(state) == "playing" else ()
    return {TURN + board.name(c): c for c in beside if c != OUTSIDE and board.tiles[c] in MIRRORS}


def places(state: State) -> dict[Cell, list[Cell]]:
    """Map each cell that the player may press to start a walk to the cells where it may end.

    These are the distant floor cells and mirrors. A walk to a mirror ends on any floor beside it.
    """
    board, near = state.board, mirror_moves(state).values()
    mirrors = {
        mirror: list(filter(state.floorplan.is_floor, board.neighbours[mirror]))
        for mirror in board.find(MIRRORS)
        if mirror not in near
    }
    return far_floor(state) | mirrors


def moves(state: State) -> list[Move]:
    return [*stealth.moves(state), *mirror_moves(state)]


def read_move(state: State, move: Move) -> tuple[Action, Cell | None]:
    """Parse a move, and return its Stealth action and the cell of the mirror that it turns, if any.
    Turning a mirror has the action of a wait.
    """
    if move in (mirrors := mirror_moves(state)):
        return Action(state.player), mirrors[move]
    name = move.removeprefix(TURN)
    if name != move and (cell := state.board.cell(name)) is not None:
        if cell == OUTSIDE or state.board.tiles[cell] not in MIRRORS:
            raise IllegalMove("light.move.no_mirror", move=name)
        raise IllegalMove("nightfall.move.far", cell=name, at=state.board.name(state.player))
    try:
        return stealth.read_move(state, move), None
    except MalformedMove:
        raise MalformedMove("nightfall.move.malformed", move=quote(move)) from None


def turn(state: State, action: Action, mirror: Cell | None = None) -> State:
    player, sound, is_throw = action
    if catch := stealth.bump(state, player):
        return state._replace(player=player, catch=catch)
    state = state._replace(
        board=state.board if mirror is None else turned(state.board, mirror),
        player=player,
        decoys=state.decoys - is_throw,
        guards=stealth.guards_next(state, sound),
        sounds=stealth.sounds_next(state, action),
    )
    if catch := stealth.sighting(state):
        return state._replace(catch=catch)
    lit = kindled(state, state.guards)
    dark = tuple(beacon for beacon in state.dark if beacon not in lit)
    return state._replace(dark=dark, escaped=not dark and player == state.floorplan.exit)

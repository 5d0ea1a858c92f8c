"""These functions propose the changes to a draft that only Nightfall has: mirrors, splitters, rugs
and beacons. A beacon goes where the light would fall if the draft's solution were played again.
"""

from functools import reduce
from operator import or_

from masume.core.kit import with_tile
from masume.core.level import Level
from masume.core.messages import BadLevel
from masume.core.rng import Rng
from masume.games.light.board import turned
from masume.games.light.tiles import BEACON, MIRRORS, SPLITTER
from masume.games.nightfall import rules
from masume.games.nightfall.rules import TURN, gaze
from masume.games.nightfall.tiles import RUG
from masume.games.stealth import additions as stealth
from masume.games.stealth.additions import Addition, put
from masume.games.stealth.checks import patrol
from masume.games.stealth.drafts import Draft
from masume.games.stealth.floorplan import Floorplan
from masume.games.stealth.guards import Guard, act, after_sound, mode
from masume.games.stealth.rules import Action, read_move
from masume.games.stealth.tiles import GATE, PLAIN, WALL
from masume.grid.bits import Bits, members
from masume.grid.board import OUTSIDE, Cell, Grid

MOST_BEACONS = 3


def _first_light(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Lure the only guard with some sound, and put a mirror in his gaze and a beacon beyond it. The
    mirror is left facing the wrong way.
    """
    state = rules.start(level)
    floorplan, board = state.floorplan, state.board
    floorplan.share_fields(draft.line[0].floorplan)
    [route] = floorplan.routes
    lap = patrol(floorplan, route)
    lured = _lured(floorplan, 0, rng.pick(lap), rng.pick(floorplan.gravel or floorplan.floor))
    paced, usual = {each.cell for each in lap + lured}, {each[:2] for each in lap}
    for stance in rng.shuffled(each[:2] for each in lured if each[:2] not in usual):
        straight = gaze(board, *stance)
        if places := _places(level.grid, straight, paced):
            cell, mirror = rng.pick(places), rng.pick(MIRRORS)
            bent = gaze(board.with_tile(cell, mirror), *stance) & ~straight
            if ends := _ends(level.grid, bent, paced):
                level = with_tile(with_tile(level, cell, mirror), rng.pick(ends), BEACON)
                return _with_turned(level, cell)
    return None


def _lured(floorplan: Floorplan, index: int, guard: Guard, sound: Cell) -> list[Guard]:
    """Return this guard's state on each turn from a sound until he is back on his patrol."""
    route, guard, lured = floorplan.routes[index], after_sound(floorplan, guard, sound), []
    while mode(route, guard) not in ("patrol", "asleep"):
        lured.append(guard := act(floorplan, route, guard))
    return lured


def _places(grid: Grid, light: Bits, taken: set[Cell], tiles: str = PLAIN + WALL) -> list[Cell]:
    return [cell for cell in members(light) if grid.tiles[cell] in tiles and cell not in taken]


def _ends(grid: Grid, light: Bits, taken: set[Cell]) -> list[Cell]:
    """Return the lit cells that could become a beacon: walls, and bare floor at the edge."""
    places = _places(grid, light, taken)
    return [cell for cell in places if grid.tiles[cell] == WALL or OUTSIDE in grid.neighbours[cell]]


def _with_turned(level: Level, mirror: Cell) -> Level:
    return with_tile(level, mirror, turned(level.grid, mirror).tiles[mirror])


def _light(draft: Draft, level: Level) -> tuple[Bits, Bits]:
    """Play the sounds and the turns of mirrors of the draft's solution in `level`, with the player
    left out. Return the cells that any guard lights, and those that a guard off his patrol lights.
    """
    try:
        state = rules.start(level)
    except BadLevel:
        return 0, 0
    floorplan, lit, steered = state.floorplan, 0, 0
    floorplan.share_fields(draft.line[0].floorplan)
    for before, move in zip(draft.line, draft.level.solution or (), strict=False):
        mirror = level.grid.locate(move.removeprefix(TURN)) if move.startswith(TURN) else None
        sound = None if mirror is not None else read_move(before, move).sound
        state = rules.turn(state, Action(floorplan.nowhere, sound), mirror)
        for route, guard in zip(floorplan.routes, state.guards, strict=True):
            lit |= (shone := state.shone(guard))
            steered |= 0 if mode(route, guard) == "patrol" else shone
    return lit, steered


def _beacon(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Add a beacon where the additions before it bring new light, and take away any that they leave
    in the dark.
    """
    lit, steered = _light(draft, level)
    ends = _ends(level.grid, steered & ~_light(draft, draft.level)[0], draft.used)
    for cell in level.grid.find(BEACON):
        if not lit >> cell & 1:
            level = with_tile(level, cell, WALL)
    if not ends or level.grid.tiles.count(BEACON) == MOST_BEACONS:
        return None
    return with_tile(level, rng.pick(ends), BEACON)


def _far_beacon(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Add a beacon that the draft's solution does not light, but that a guard on the way to some
    other sound would.
    """
    state = draft.line[0]
    assert isinstance(state, rules.State)
    floorplan, index = state.floorplan, rng.below(len(state.guards))
    lured = _lured(floorplan, index, state.guards[index], rng.pick(floorplan.floor))
    shone = reduce(or_, (state.shone(guard) for guard in lured), 0)
    ends = _ends(level.grid, shone & ~_light(draft, level)[0], draft.used | {g.cell for g in lured})
    return with_tile(level, rng.pick(ends), BEACON) if ends else None


def _in_the_light(tiles: str) -> Addition:
    """Return an addition that puts one of these tiles in a lured guard's gaze, with a beacon in the
    new beam. A mirror is most often left facing the wrong way.
    """

    def add(rng: Rng, draft: Draft, level: Level) -> Level | None:
        taken = {*draft.walked, *draft.paced}
        places = _places(level.grid, _light(draft, level)[1], taken, PLAIN + WALL + BEACON)
        if not places:
            return None
        cell, tile = rng.pick(places), rng.pick(tiles)
        lit = _beacon(rng, draft, with_tile(level, cell, tile))
        return _with_turned(lit, cell) if lit and tile in MIRRORS and rng.below(4) else lit

    return add


def _rug(rng: Rng, draft: Draft, level: Level) -> Level | None:
    return put(level, rng.pick(draft.paced), RUG)


def _gate(rng: Rng, draft: Draft, level: Level) -> Level | None:
    """Add a gate across the player's way, or across the light of a lured guard."""
    if rng.below(2):
        return stealth.gate(rng, draft, level)
    places = _places(level.grid, _light(draft, level)[1], set(draft.paced), PLAIN)
    return put(level, rng.pick(places), GATE) if places else None


ADDITIONS: dict[str, Addition] = {
    **stealth.ADDITIONS,
    "light": _first_light,
    "beacon": _beacon,
    "far_beacon": _far_beacon,
    "mirror": _in_the_light(MIRRORS),
    "splitter": _in_the_light(SPLITTER),
    "rug": _rug,
    "gate": _gate,
}

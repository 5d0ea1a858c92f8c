"""This module adds what the player must defend to a drafted battle. It aims each beast at a new
house that the drafted turn saves, and gives a raider a flag that the turn keeps from it.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile

from masume.core.rng import Rng
from masume.games.tactics import lines, rules
from masume.games.tactics.battle import Battle, Objective
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import HOUSE, PADS, PLAIN, TILES
from masume.games.tactics.ways import way_between
from masume.grid.board import Cell

POSTS = 12
"""A beast that can threaten no house from its own cell is tried on this many others."""


def terrain_of(battle: Battle, cells: Iterable[Cell]) -> set[str]:
    return {TILES[battle.grid.tiles[cell]].name for cell in cells}


def _with_cells_used(state: State, plan: Sequence[Action]) -> tuple[State, set[Cell]]:
    """Return the state after the plan, and the cells that must stay open for it to be played."""
    battle, clear = state.battle, set(state.at)
    for action in plan:
        unit, cell, target = action
        clear.update(rules.reachable_by(state, unit).route(cell))
        if target is not None and battle.units[unit].kind.span:
            way = way_between(battle.layout, battle.grid.width, cell, state.at[target])
            clear.update(lines.open_cells(battle, [state.at[target]], cell, way))
            path, hits, _ = rules.travel_of(state, action)
            clear.update(path, () if hits is None else [hits])
        state = rules.act(state, action)
    return state, clear


def with_targets(rng: Rng, start: State, plan: Sequence[Action], unused: set[str]) -> Battle | None:
    """Return the battle with each beast facing a new house that the plan saves, and with a flag
    that the plan keeps from the raider, if there is one. Return None if some enemy can have no such
    target, or if no boar comes to cross the `unused` terrain.
    """
    battle, (placed, clear) = start.battle, _with_cells_used(start, plan)
    grid, units, state = battle.grid, list(battle.units), rules.end_turn(placed)
    houses, targets = set[Cell](), {target for _, _, target in plan}
    for beast in battle.beasts:
        # A beast that the plan never touches may stand anywhere, so it moves to where it has a line
        # that the plan closes.
        cells = [start.at[beast]]
        if (state.at[beast], state.hp[beast]) == (
            cells[0],
            start.hp[beast],
        ) and beast not in targets:
            cells += rng.shuffled(cell for cell in grid.find(PLAIN) if cell not in clear)[:POSTS]
        for cell in cells:
            if cell != cells[0]:
                start, state = _standing(start, beast, cell), _standing(state, beast, cell)
            if aims := list(_aims(start, state, beast, houses, clear)):
                break
        if not aims:
            return None
        is_boar = units[beast].kind.does == "charge"
        crossing = [aim for aim in aims if is_boar and unused & terrain_of(battle, aim[3])]
        # A beast that strikes another makes one action save two houses, so such aims come next.
        striking = (aim for aim in aims if _strikes_an_enemy(state, beast, aim[0]))
        way, site, before, after = rng.pick(crossing or list(striking) or aims)
        if crossing:
            unused = set()
        houses.add(site)
        clear.update(after, before[: before.index(site)])
        grid = grid.with_tile(site, HOUSE)
        units[beast] = units[beast]._replace(at=start.at[beast], facing=way)
        if beast in state.ready and state.enemy_turn:
            state = rules.act(_facing(state, beast, way), (beast, state.at[beast], None))
    if unused:
        return None
    aimed = Battle(grid, battle.layout, units, battle.objective)
    if len(battle.beasts) == len(battle.enemies):
        return aimed
    raider, state = battle.enemies[-1], state._replace(battle=aimed)
    still_reached = rules.passable(state, raider) if state.hp[raider] else {}
    reached = rules.range_of(rules.start_of(aimed), raider)
    flags = [c for c in reached if grid.tiles[c] == PLAIN and c not in {*still_reached, *clear}]
    return (
        Battle(grid, battle.layout, units, Objective("hold", rng.pick(flags), 1)) if flags else None
    )


def _aims(
    start: State, state: State, beast: int, houses: set[Cell], clear: set[Cell]
) -> Iterator[tuple[int, Cell, list[Cell], list[Cell]]]:
    """Yield each way that the beast could face, with a site for a house that it threatens in
    `start` and misses in `state`, and the cells that it crosses in each of the two.
    """
    tiles = start.battle.grid.tiles
    for way in range(len(start.battle.ahead)):
        before = rules.crossed_by(_facing(start, beast, way), beast)
        line = takewhile(lambda cell: cell not in houses, before[1:])
        if not (sites := [cell for cell in line if tiles[cell] not in PADS and cell not in clear]):
            continue
        after = rules.crossed_by(_facing(state, beast, way), beast) if state.hp[beast] else []
        if houses.isdisjoint(after):
            saved = [site for site in sites if site not in after]
            # A line is easier to see, and has more ways to be stopped, if it is long.
            yield from ((way, site, before, after) for site in saved[1:] or saved)


def _standing(state: State, beast: int, cell: Cell) -> State:
    return state._replace(at=(*state.at[:beast], cell, *state.at[beast + 1 :]))


def _facing(state: State, beast: int, way: int) -> State:
    return state._replace(facing=(*state.facing[:beast], way, *state.facing[beast + 1 :]))


def _strikes_an_enemy(state: State, beast: int, way: int) -> bool:
    if not state.hp[beast]:
        return False
    struck = rules.struck_by(state, lines.attack(state.battle, state.at, beast, way))
    return struck in state.at[state.battle.first_enemy :]

"""This module drafts a one-round battle for the generator, backwards from its solution.

It scatters units and terrain, and plays a random turn that uses the terrain. Only then does
`aiming.py` put houses where the beasts would have struck but for that turn.
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import product
from typing import NamedTuple

from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.tactics import enemy, rules
from masume.games.tactics.aiming import terrain_of, with_targets
from masume.games.tactics.battle import Battle, Objective, Unit
from masume.games.tactics.checks import without
from masume.games.tactics.ideas import ideas
from masume.games.tactics.kinds import KINDS
from masume.games.tactics.recipes import Recipe, Squad
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import FOREST, ICE, PADS, PLAIN, ROCK, SPRING, WATER
from masume.games.tactics.turns import Turn, moves_of
from masume.games.tactics.ways import cells_ahead
from masume.grid.board import Cell, Grid

TURNS_A_BOARD = 12
LONGEST_ICE_PATH = 3
_BEASTS = [kind for kind in KINDS.values() if kind.is_beast]
_PATCHES = {
    "water": (WATER * 2, WATER * 2),
    "ice": (ICE * 3, ICE * 3),
    "warp": (PADS[0], PADS[0]),
    "spring": (SPRING, SPRING),
    "forest": (FOREST * 2, FOREST * 2),
}
"""Each kind of terrain lies in two patches, so that the board does not show which one to use."""
_IDEAS = {"water": {"drown", "plunge"}, "ice": {"ice"}, "warp": {"pad", "warp"}}
"""These kinds of terrain must act on an enemy, which shows as one of these ideas."""


class Draft(NamedTuple):
    battle: Battle
    plan: tuple[Action, ...]
    """These actions, one for each of the player's units, win the round."""


def drafted(rng: Rng, recipe: Recipe, squad: Squad) -> Task[Draft | None]:
    """Return a battle in which every beast threatens a house of its own, with a turn that wins it
    and needs each of the recipe's kinds of terrain. Return None if this board gave no such turn.
    """
    start = rules.start_of(_scattered(rng, recipe, squad))
    wanted = _acting(recipe) | {*recipe.raiders} - {*squad}
    options: dict[State, list[tuple[Action, set[str]]]] = {}
    tried: set[tuple[Action, ...]] = set()
    for _ in range(TURNS_A_BOARD):
        yield
        plan, used = _random_turn(rng, start, wanted, options)
        # A charging boar may yet use one kind of terrain that the shoves did not.
        if len(plan) < len(squad) or len(wanted - used) > 1 or "ice" in wanted - used:
            continue
        if plan in tried:
            continue
        tried.add(plan)
        if (battle := with_targets(rng, start, plan, wanted - used)) is None:
            continue
        if is_sound(draft := Draft(battle, plan), recipe._replace(ice_path=False)):
            return (yield from _with_ice_path(rng, draft, recipe)) if recipe.ice_path else draft
    return None


def is_sound(draft: Draft, recipe: Recipe) -> bool:
    """Return whether the plan wins, and the battle is as the recipe asks.

    Every beast must threaten a house of its own at the start. The plan must lose without any one of
    its blows and shoves, and without any one kind of the recipe's terrain. Forest is exempt, since
    it can only hinder other plans.
    """
    battle, plan = draft
    start = rules.start_of(battle)
    if not wins(battle, plan) or len(enemy.threatened_houses(start)) < recipe.beasts:
        return False
    for index, (unit, cell, _) in enumerate(plan):
        stays = cell == played(start, plan[:index]).at[unit]
        if wins(battle, [*plan[:index], *[(unit, cell, None)] * (not stays), *plan[index + 1 :]]):
            return False
    shown = ideas(start, moves_of(start, Turn(plan, start)))
    if any(_IDEAS[each].isdisjoint(shown) for each in _acting(recipe)):
        return False
    if recipe.layout == "hex" and not _shoves_aslant(start, plan):
        return False
    return not any(wins(without(battle, each), plan) for each in recipe.helping)


def _acting(recipe: Recipe) -> set[str]:
    """Return the kinds of terrain that must act on an enemy."""
    return _IDEAS.keys() & recipe.terrain


def _with_ice_path(rng: Rng, draft: Draft, recipe: Recipe) -> Task[Draft | None]:
    """Return the draft with one unit moved so far off that it needs a new path of ice to play its
    part, or None if no unit can be.
    """
    battle, plan = draft
    taken = {unit.at for unit in battle.units}
    starts = [cell for cell in battle.grid.find(PLAIN) if cell not in taken]
    for index, start in rng.shuffled(product(range(len(plan)), starts)):
        yield
        unit, stop, _ = plan[index]
        own, units = battle.units[unit], list(battle.units)
        units[unit] = own._replace(at=start, move=own.move + LONGEST_ICE_PATH)
        roaming = rules.start_of(Battle(battle.grid, battle.layout, units, battle.objective))
        if (state := _legally_played(roaming, plan[:index])) is None or unit not in state.ready:
            continue
        if stop not in rules.range_of(state, unit):
            continue
        units[unit] = own._replace(at=start)
        icy = Battle(battle.grid, battle.layout, units, battle.objective)
        route = rules.reachable_by(state, unit).route(stop)[1:-1]
        for cell in [cell for cell in route if cell in starts][:LONGEST_ICE_PATH]:
            icy = with_tile(icy, cell, ICE)
        if is_sound(tried := Draft(icy, plan), recipe):
            return tried
    return None


def _shoves_aslant(state: State, plan: Sequence[Action]) -> bool:
    """Return whether a shover acts on a unit in another row and column, as only hexes allow."""
    width = state.battle.grid.width
    for action in plan:
        unit, cell, target = action
        if target is not None and state.battle.units[unit].kind.span:
            there = state.at[target]
            if cell // width != there // width and cell % width != there % width:
                return True
        state = rules.act(state, action)
    return False


def played(state: State, plan: Sequence[Action]) -> State:
    return reduce(rules.act, plan, state)


def _legally_played(state: State, plan: Sequence[Action]) -> State | None:
    for action in plan:
        if rules.status(state) != "playing" or action[0] not in state.ready:
            return None
        if action not in rules.actions(state, action[0]):
            return None
        state = rules.act(state, action)
    return state


def wins(battle: Battle, plan: Sequence[Action]) -> bool:
    """Return whether these actions are legal, and win the round."""
    if (state := _legally_played(rules.start_of(battle), plan)) is None:
        return False
    if rules.status(state) == "playing":
        state = enemy.after_round(state)
    return rules.status(state) == "won"


def with_tile(battle: Battle, cell: Cell, tile: str) -> Battle:
    return Battle(battle.grid.with_tile(cell, tile), battle.layout, battle.units, battle.objective)


def _scattered(rng: Rng, recipe: Recipe, squad: Squad) -> Battle:
    """Return a battle with the recipe's terrain and units on random cells, and no houses. A beast
    stands beside each kind of terrain that must act on one.
    """
    side = recipe.side
    tiles, free = [PLAIN] * side**2, rng.shuffled(range(side**2))
    ahead = cells_ahead(recipe.layout, side, side)

    def take(beside: Iterable[Cell] = ()) -> Cell:
        near = [way[cell] for cell in beside for way in ahead if way[cell] in free]
        free.remove(taken := rng.pick(near or free))
        return taken

    for patch in (*(patch for each in recipe.terrain for patch in _PATCHES[each]), ROCK):
        laid: list[Cell] = []
        for tile in patch:
            laid.append(take(laid))
            tiles[laid[-1]] = tile
    grid = Grid(side, side, "".join(tiles))
    posts = [take(grid.find(_PATCHES[each][0])) for each in sorted(_acting(recipe))]
    posts = rng.shuffled([*posts, *(take() for _ in range(recipe.beasts - len(posts)))])
    foes = [*_BEASTS, *(rng.pick(_BEASTS) for _ in range(recipe.beasts - len(_BEASTS)))]
    raiders = [KINDS[name] for name in rng.shuffled(recipe.raiders) if name not in squad][:1]
    own = [KINDS[name] for name in squad]
    units = [Unit("player", kind, take(), kind.hp, kind.move) for kind in own]
    for kind in (*rng.shuffled(foes), *raiders):
        units.append(Unit("enemy", kind, (posts or free).pop(), kind.hp, kind.move))
    if "archer" in squad:
        # An arrow cannot defeat a beast in full health, so one begins wounded.
        hurt = len(own) + rng.below(recipe.beasts)
        units[hurt] = units[hurt]._replace(hp=KINDS["archer"].blow)
    return Battle(grid, recipe.layout, units, Objective("hold", None, 1))


def _random_turn(
    rng: Rng, state: State, wanted: set[str], options: dict[State, list[tuple[Action, set[str]]]]
) -> tuple[tuple[Action, ...], set[str]]:
    """Return a turn in which each unit strikes or shoves, and the pieces that it uses. It
    prefers actions that use `wanted` pieces, and is cut short if no unit can act.

    `options` caches the actions of each position, with the pieces that each one uses.
    """
    plan: list[Action] = []
    used: set[str] = set()
    while state.ready and rules.status(state) == "playing":
        if state not in options:
            actions = (each for unit in state.ready for each in rules.actions(state, unit))
            options[state] = [(a, _pieces_used(state, a)) for a in actions if a[2] is not None]
        if not options[state]:
            break
        fresh = [each for each in options[state] if each[1] & wanted - used]
        action, pieces = rng.pick(fresh if fresh and rng.below(4) else options[state])
        plan.append(action)
        used |= pieces
        state = rules.act(state, action)
    return tuple(plan), used


def _pieces_used(state: State, action: Action) -> set[str]:
    """Return the names of the kind of enemy that the action is aimed at, and of the terrain onto
    which it shoves that enemy.
    """
    battle, (unit, _, target) = state.battle, action
    if target is None or target in battle.players:
        return set()
    is_shove = battle.units[unit].kind.does in ("push", "pull")
    path = rules.travel_of(state, action).path[1:] if is_shove else []
    return {battle.units[target].kind.name, *terrain_of(battle, path)}

"""This module names the ideas in a round of a win, such as using one beast as a shield against
another. It reads them from what the moves do, so a hint has them for any battle.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from masume.core.level import Move
from masume.games.tactics import enemy, rules
from masume.games.tactics.notation import read_move
from masume.games.tactics.rules import Action, State
from masume.games.tactics.tiles import HOUSE, ICE

IDEAS = (
    *("relay", "warp", "pad", "ice", "bump", "order"),
    *("shield", "weapon", "plunge", "drown", "block"),
)
"""These are the ideas, with the most surprising first. Each has a sentence in the locale files."""


def ideas(state: State, plan: Sequence[Move]) -> list[str]:
    """Return the ideas in the first round of `plan`, in the order of `IDEAS`."""
    start, steps = state, []
    for move in plan:
        if (action := read_move(state, move)) is None:
            break
        steps.append((state, action))
        state = rules.act(state, action)
    # Leave out what the beasts would have done even if the player had not acted.
    brought_about = {*_in_beasts_round(start, state)} - {*_in_beasts_round(start, start)}
    found = {*_in_shoves(steps), *(idea for idea, _ in brought_about)}
    return [idea for idea in IDEAS if idea in found]


def _in_shoves(steps: list[tuple[State, Action]]) -> Iterator[str]:
    for index, (state, action) in enumerate(steps):
        battle, (unit, _, target) = state.battle, action
        kind, tiles = battle.units[unit].kind, battle.grid.tiles
        if target is None or not kind.span:
            continue
        if any(later[0] == target for _, later in steps[index + 1 :]):
            yield "relay"
        if target in battle.players or kind.does == "swap":
            continue
        (path, hits, sinks), after = rules.travel_of(state, action), rules.act(state, action)
        if sinks:
            yield "drown"
        if hits is not None and any(state.hp[foe] and not after.hp[foe] for foe in battle.enemies):
            yield "bump"
        if len(path) > 2 and battle.twins.get(path[-2]) == path[-1]:
            yield "pad"
        if any(tiles[cell] == ICE for cell in path[1:-1]):
            yield "ice"


def _in_beasts_round(start: State, placed: State) -> Iterator[tuple[str, int]]:
    """Yield each idea in the enemy's round with the beast that shows it, after the player's actions
    have led from `start` to `placed`.
    """
    battle, forecast = start.battle, enemy.forecast(placed)
    harmless = set(battle.beasts if forecast else ())
    for before, (action, reason, _) in forecast:
        if reason != "beast":
            continue
        beast, travel = action[0], rules.travel_of(before, action)
        if _faces_house(before, beast):
            harmless.remove(beast)
        if any(battle.twins.get(pad) == cell for pad, cell in pairwise(travel.path[1:])):
            yield "warp", beast
        if travel.sinks:
            yield "plunge", beast
        if (struck := rules.struck_by(before, travel)) is None or struck not in before.at:
            continue
        victim, is_moved = before.at.index(struck), placed.at[beast] != start.at[beast]
        is_stopped = not is_moved and _faces_house(start, beast)
        if victim in battle.enemies and is_moved:
            yield "weapon", beast
        elif is_stopped and victim in battle.players:
            yield "block", beast
        elif is_stopped and victim in battle.beasts and placed.at[victim] != start.at[victim]:
            yield "shield", beast
    yield from (("order", beast) for beast in harmless if _faces_house(placed, beast))


def _faces_house(state: State, beast: int) -> bool:
    """Return whether the beast would hit a house if it acted at once."""
    if not state.hp[beast]:
        return False
    struck = rules.struck_by(state, rules.travel_of(state, (beast, state.at[beast], None)))
    return struck is not None and state.battle.grid.tiles[struck] == HOUSE

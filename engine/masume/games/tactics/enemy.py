"""How the enemy chooses. Its moves, the intents on show and every search all come from `choose`."""

from math import inf
from typing import Literal

from masume.core.level import Move
from masume.core.tasks import Task
from masume.games.tactics import rules
from masume.games.tactics.rules import Action, State
from masume.grid.board import Cell

Reason = Literal["flag", "kill", "trade", "wary", "guard", "chase", "march", "cut_off"]
Choice = tuple[Action, Reason, int | None]
"""What an enemy does, why, and which of the player's units it has in mind."""
BlowScore = tuple[bool, int, int, int]
"""Compared in order: it kills; damage dealt less taken; a weak target; move points left."""


def choose(state: State, unit: int) -> Choice:
    battle, own = state.battle, state.at[unit]
    left = rules.passable(state, unit)
    goal, flag, _ = battle.objective
    if goal != "hold":
        flag = None
    if flag is not None and flag in left and flag not in state.at:
        return (unit, flag, None), "flag", None
    best: tuple[BlowScore, Cell, int] | None = None
    deterred_by = None
    for score, cell, target, fatal in blows(state, unit, left):
        if fatal:
            deterred_by = target
        elif best is None or score > best[0]:
            best = score, cell, target
    if best:
        score, cell, target = best
        return (unit, cell, target), "kill" if score[0] else "trade", target
    if battle.units[unit].guard:
        return (unit, own, None), "guard", None
    if flag is not None and (costs := battle.costs(unit, flag, False))[own] < inf:
        return (unit, closest(state, unit, left, costs), None), "march", None
    if deterred_by is not None:
        return (unit, own, None), "wary", deterred_by
    if (chased := nearest_foe(state, unit)) is None:
        return (unit, own, None), "cut_off", None
    costs = battle.costs(unit, state.at[chased], True)
    return (unit, closest(state, unit, left, costs), None), "chase", chased


def blows(
    state: State, unit: int, left: dict[Cell, int]
) -> list[tuple[BlowScore, Cell, int, bool]]:
    """Each blow within a unit's range: its merit, cell and target, and whether it dies of it."""
    battle, _, at, hp, _, _ = state
    targets, found = battle.targets[unit], []
    for foe in battle.foes[unit]:
        if health := hp[foe]:
            for cell in targets[at[foe]]:
                if cell in left and (cell not in at or cell == at[unit]):
                    dealt, taken = rules.exchange(state, unit, cell, foe)
                    score = dealt == health, dealt - taken, -health, left[cell]
                    found.append((score, cell, foe, taken == hp[unit]))
    return found


def nearest_foe(state: State, unit: int) -> int | None:
    """The foe that costs least to get within reach of, if there is a way to any."""
    battle, _, at, hp, _, _ = state
    nearest, least = None, inf
    for foe in battle.foes[unit]:
        if hp[foe] and (cost := battle.costs(unit, at[foe], True)[at[unit]]) < least:
            nearest, least = foe, cost
    return nearest


def closest(state: State, unit: int, left: dict[Cell, int], costs: list[float]) -> Cell:
    """The stop from which the rest of the way costs least. It moves only to get nearer."""
    at = state.at
    best = at[unit]
    least = costs[best]
    for cell in left:
        if costs[cell] < least and cell not in at:
            best, least = cell, costs[cell]
    return best


def intents(state: State) -> list[tuple[State, Choice]]:
    """What is left of the enemy's round, were it played now: each choice, and where it is made."""
    found = []
    if rules.status(state) == "playing" and not state.enemy_turn:
        state = rules.end_turn(state)
    while state.enemy_turn and rules.status(state) == "playing":
        found.append((state, choice := choose(state, state.ready[0])))
        state = rules.act(state, choice[0])
    return found


def after_round(state: State) -> State:
    """End the turn of a battle in play, and let the enemy have its round."""
    state = rules.end_turn(state)
    for unit in state.ready:
        action, reason, _ = choose(state, unit)
        state = rules.act(state, action)
        # Nothing else that an enemy does can end the battle.
        if reason in ("flag", "kill") and rules.status(state) != "playing":
            break
    return state


def reply(state: State) -> Task[Move] | None:
    return _think(state) if state.enemy_turn and rules.status(state) == "playing" else None


def _think(state: State) -> Task[Move]:
    yield
    return rules.write_move(state, choose(state, state.ready[0])[0])

"""This module decides what each enemy does. The real moves, the previews shown to the player and
the solver all call `choose`, so they always agree.
"""

from math import inf
from typing import Literal

from masume.core.level import Move
from masume.core.tasks import Task
from masume.games.tactics import rules
from masume.games.tactics.rules import Action, State
from masume.grid.board import Cell

Reason = Literal["flag", "kill", "trade", "wary", "guard", "chase", "march", "cut_off", "beast"]
Choice = tuple[Action, Reason, int | None]
"""A choice is an enemy's action, the reason for it, and the player's unit that it
concerns, if any.
"""
BlowScore = tuple[bool, int, int, int]
"""An enemy prefers the attack with the greatest score. The fields are: whether it kills, damage
dealt minus damage taken, the target's health negated, and move points left.
"""


def choose(state: State, unit: int) -> Choice:
    battle, own = state.battle, state.at[unit]
    if unit in battle.beasts:
        return (unit, own, None), "beast", None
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
    """Return every attack that the unit can make from the cells in `left`. Each is (score, cell to
    attack from, target, whether the counterattack kills the attacker).
    """
    battle, _, at, hp = state[:4]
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
    """Return the foe that the unit needs the fewest move points to attack, or None if it has no
    path to any.
    """
    battle, _, at, hp = state[:4]
    nearest, least = None, inf
    for foe in battle.foes[unit]:
        if hp[foe] and (cost := battle.costs(unit, at[foe], True)[at[unit]]) < least:
            nearest, least = foe, cost
    return nearest


def closest(state: State, unit: int, left: dict[Cell, int], costs: list[float]) -> Cell:
    """Return the free cell in the unit's range `left` that has the lowest value in `costs`. The
    unit keeps its own cell unless another is strictly better.
    """
    at = state.at
    best = at[unit]
    least = costs[best]
    for cell in left:
        if costs[cell] < least and cell not in at:
            best, least = cell, costs[cell]
    return best


def intents(state: State) -> list[tuple[State, Choice]]:
    """Return what each enemy that has yet to act would do if the player ended the turn now, as
    pairs of (state before the action, choice).
    """
    found = []
    if rules.status(state) == "playing" and not state.enemy_turn:
        state = rules.end_turn(state)
    while state.enemy_turn and rules.status(state) == "playing":
        found.append((state, choice := choose(state, state.ready[0])))
        state = rules.act(state, choice[0])
    return found


def forecast(state: State) -> list[tuple[State, Choice]]:
    """Return the `intents`, followed by what the remaining beasts would do if the battle did not
    end first. The board shows these, so that one house that is hit does not hide the next.
    """
    if rules.status(state) != "playing":
        return []
    found, state = [], state if state.enemy_turn else rules.end_turn(state)
    while state.enemy_turn and state.ready:
        if state.ready[0] in state.battle.beasts or rules.status(state) == "playing":
            found.append((state, choice := choose(state, state.ready[0])))
            state = rules.act(state, choice[0])._replace(harmed=None)
        else:
            state = state._replace(ready=state.ready[1:])
    return found


def threatened_houses(state: State) -> list[Cell]:
    """Return the houses that the `forecast` hits, each once."""
    hit = (rules.act(before, choice[0]).harmed for before, choice in forecast(state))
    return sorted({cell for cell in hit if cell is not None})


def next_round(state: State) -> State | None:
    """Return the state in which the next round would begin once the `intents` are carried out, or
    None if the battle would be over.
    """
    for before, (action, _, _) in intents(state)[-1:]:
        if rules.status(after := rules.act(before, action)) == "playing":
            return after
    return None


def after_round(state: State) -> State:
    """Return the state after the player ends the turn and every enemy has acted. The battle must
    not be over already.
    """
    state = rules.end_turn(state)
    while state.enemy_turn:
        action, reason, _ = choose(state, state.ready[0])
        state = rules.act(state, action)
        # A soldier can end the battle early only by taking the flag or by killing a unit.
        if reason in ("flag", "kill", "beast") and rules.status(state) != "playing":
            break
    return state


def reply(state: State) -> Task[Move] | None:
    return _think(state) if state.enemy_turn and rules.status(state) == "playing" else None


def _think(state: State) -> Task[Move]:
    yield
    return rules.write_move(state, choose(state, state.ready[0])[0])

"""The level checks play these two naive bots, since a good battle cannot be won without thought."""

from collections.abc import Callable
from functools import lru_cache

from masume.core.level import Move
from masume.core.rng import Rng
from masume.core.tasks import Task
from masume.games.tactics import enemy, rules
from masume.games.tactics.rules import Action, State
from masume.games.tactics.solver import Line, moves_of

ROUNDS = 12
"""A bot gives up after this many rounds, unless the battle has a round limit of its own."""
_MOST_ROUNDS = 100

Bot = Callable[[State], Action | None]
"""A bot is a function that returns the player's next action, or None to end the turn."""


def charge(state: State) -> Action | None:
    """Return the next action of a bot that always attacks. Its next unit strikes or shoves the
    nearest enemy in range, or else moves towards the nearest enemy.
    """
    if not state.ready:
        return None
    unit = state.ready[0]
    left, own = rules.passable(state, unit), state.at[unit]
    if state.battle.units[unit].kind.span:
        foes = state.battle.enemies
        if shoves := [each for each in rules.actions(state, unit) if each[2] in foes]:
            return max(shoves, key=lambda shove: left[shove[1]])
    elif blows := enemy.blows(state, unit, left):
        _, cell, target, _ = max(blows, key=lambda blow: left[blow[1]])
        return unit, cell, target
    if (chased := enemy.nearest_foe(state, unit)) is None:
        return unit, own, None
    costs = state.battle.costs(unit, state.at[chased], True)
    return unit, enemy.closest(state, unit, left, costs), None


def at_random(rng: Rng) -> Bot:
    """Return a bot that picks each legal move, including ending the turn, with equal chance."""

    @lru_cache(maxsize=128)
    def choices(state: State) -> list[Action | None]:
        return [None, *(action for unit in state.ready for action in rules.actions(state, unit))]

    return lambda state: rng.pick(choices(state))


def win_by(bot: Bot, state: State) -> Task[tuple[Move, ...]]:
    """Let a bot play the battle, and return its moves if it wins, or an empty tuple if not."""
    line: Line = None
    last_round = min(state.battle.objective.rounds or ROUNDS, _MOST_ROUNDS)
    while (status := rules.status(state)) == "playing" and state.round <= last_round:
        line = line, state, (action := bot(state))
        yield
        state = enemy.after_round(state) if action is None else rules.act(state, action)
    return moves_of(line) if status == "won" else ()

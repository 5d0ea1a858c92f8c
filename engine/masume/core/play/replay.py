"""This module replays the player's moves as a task that yields often, since the computer may think
for a long time over each reply.
"""

from collections.abc import Iterable
from typing import Any, NamedTuple

from masume.core.game import Game
from masume.core.level import Move
from masume.core.messages import Refusal
from masume.core.tasks import Task


class Replay(NamedTuple):
    states: list[Any]
    """These are the starting position and the position after each move that could be played."""
    won: bool
    refusal: Refusal | None = None


def replay(game: Game[Any], state: Any, moves: Iterable[Move]) -> Task[Replay]:
    states = []
    try:
        states.append((yield from _answered(game, state)))
        for move in moves:
            states.append((yield from _answered(game, game.advance(states[-1], move)[0])))
    except Refusal as refusal:
        return Replay(states or [state], False, refusal)
    return Replay(states, game.status(states[-1]) == "won")


def _answered(game: Game[Any], state: Any) -> Task[Any]:
    yield
    while thinking := game.reply(state):
        state, _ = game.advance(state, (yield from thinking))
    return state

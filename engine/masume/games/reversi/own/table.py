"""A rival's table: a fixed series of games against every built-in rival, and its results."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from masume.core.messages import Message, say
from masume.core.scene import Scene
from masume.core.tasks import Task, with_progress
from masume.games.reversi.display import scene
from masume.games.reversi.rivals import contest, learner_save, roster
from masume.games.reversi.rules import gameplay, notation
from masume.games.reversi.rules.bitboard import final_margin

GAMES_EACH = 20
TOP_SECONDS = 0.1
"""Master 5's time for a move in the table. With its usual time, a table would take half an hour."""


class Turn(TypedDict):
    """A game of the table, at a point where the player's rival is to move or the game is over."""

    opponent: str
    position: str
    scene: Scene[scene.Picture]
    margin: NotRequired[int]
    """The own rival's final lead in discs. It and `outcome` are given once the game is over."""
    outcome: NotRequired[Message]


class TableRow(contest.Standing):
    rival: str


def roster_turn(
    number: int, position: str | None, move: str | None, learner: str | None
) -> Task[Turn]:
    """Play game `number` of the table until the player's rival is to move, or the game is over.

    Without `position` and `move` the game begins. With them, it goes on after that rival's move.
    """
    opponent, own_number = _pairing(number)
    now, side = contest.opening(own_number, seed=0)
    if position and move:
        now = notation.read_one_position(position)
        now = now.after(now.cell_of(move))
    taught = learner_save.read_or_new(learner) if opponent == "learner" else None
    while now.to_move not in (side, None):
        thinking = roster.choose(opponent, now, own_number, TOP_SECONDS, taught)
        now = now.after((yield from with_progress(None, thinking)))
    drawn = scene.scene(gameplay.State(now, gameplay.HUMAN, gameplay.HUMAN)) | {"labels": []}
    turn = Turn(opponent=opponent, position=notation.write_position(now), scene=drawn)
    if now.to_move:
        return turn
    margin = final_margin(*now.seen_by(side))
    outcome = say(f"reversi.own.tried.{gameplay.outcome_of(margin)}", count=abs(margin))
    return turn | {"margin": margin, "outcome": outcome}


def _pairing(number: int) -> tuple[str, int]:
    """Return a game's opponent, and the game's number among those against that opponent.

    The opponents take turns to play two games each, so every row fills at the same rate.
    """
    lap, place = divmod(number // 2, len(gameplay.RIVALS))
    return gameplay.RIVALS[place], 2 * lap + number % 2


def roster_table(margins: Sequence[int]) -> list[TableRow]:
    against: dict[str, list[int]] = {}
    for number, margin in enumerate(margins):
        against.setdefault(_pairing(number)[0], []).append(margin)
    return [TableRow(rival=rival, **contest.standing(each)) for rival, each in against.items()]

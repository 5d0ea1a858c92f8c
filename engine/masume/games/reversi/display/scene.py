"""What to draw and say of a Reversi board."""

from collections.abc import Sequence
from typing import Any, TypedDict

from masume.core.game import Clue, Offer, Scene
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.reversi.display.moods import Mood, mood
from masume.games.reversi.rules import gameplay
from masume.games.reversi.rules.bitboard import NAMES, QUARTERS
from masume.games.reversi.rules.gameplay import State
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Side
from masume.games.reversi.tiles import TILES
from masume.grid.bits import members
from masume.grid.board import Cell

_QUARTER_CLUES = (
    say("reversi.hint.top_left"),
    say("reversi.hint.top_right"),
    say("reversi.hint.bottom_left"),
    say("reversi.hint.bottom_right"),
)


class Picture(TypedDict):
    tiles: str
    toMove: Side | None
    legal: Sequence[Cell]
    last: Cell | None
    blackMood: Mood
    whiteMood: Mood


def scene(state: State) -> Scene[Picture]:
    position = state.position
    board, legal, (black, white) = position.grid.tiles, position.legal, position.counts
    labels = [[TILES[tile].label] for tile in board]
    for cell in legal:
        labels[cell].append(say("reversi.tile.legal", count=len(position.flipped_by(cell))))
    if position.last is not None:
        labels[position.last].append(say("reversi.tile.last"))
    yours = state.own_side if state.is_puzzle else None
    stats = [
        say(f"reversi.stat.{'your_' * (side == yours)}{name}", count=count)
        for side, name, count in ((BLACK, "black", black), (WHITE, "white", white))
    ]
    drawn = Scene(
        width=8,
        height=8,
        picture=Picture(
            tiles=board,
            toMove=position.to_move,
            legal=legal,
            last=position.last,
            blackMood=mood(position, BLACK),
            whiteMood=mood(position, WHITE),
        ),
        labels=labels,
        stats=stats,
    )
    if position.passed or not position.to_move:
        drawn["note"] = gameplay.news(position)[-1]
    elif state.is_puzzle:
        drawn["note"] = _task(state)
    if state.is_puzzle and (status := gameplay.status(state)) in ("lost", "drawn"):
        drawn["note"] = {**drawn["note"], "key": f"reversi.note.{status}"}
    return drawn


def _task(state: State) -> Message:
    """Return a puzzle's caption. Its lesson is not shown, since that would give the answer away.

    Only the start promises a win, since any move may have thrown it away.
    """
    position = state.position
    assert position.to_move
    stage = (
        "reply" if state.mover == gameplay.DEFENDER else "win" if position.last is None else "play"
    )
    return say(f"reversi.note.{stage}", side=SIDE_WORDS[position.to_move])


def offers(state: State) -> list[Offer]:
    return [Offer(move=move, taps=[move], confirm=False) for move in gameplay.moves(state)]


def summary(state: State) -> dict[str, Any]:
    position = state.position
    return {"board": position.board, "to_move": position.to_move, "score": list(position.score)}


def sketch(state: State) -> list[str]:
    return state.position.grid.rows


def clues(_: State, plan: Sequence[Move]) -> list[Clue]:
    """Point at the move's quarter of the board, and then at the move."""
    move = plan[0]
    cell = NAMES.index(move)
    quarter = next(number for number, cells in enumerate(QUARTERS) if cells >> cell & 1)
    return [
        Clue(say=_QUARTER_CLUES[quarter], cells=list(members(QUARTERS[quarter]))),
        Clue(say=say("reversi.hint.play", cell=move), cells=[cell]),
    ]

"""The score of every legal move at one place in a study, and the game tree from there."""

from collections.abc import Generator, Sequence
from functools import partial
from math import inf
from typing import TypedDict

from masume.core.game import XrayStep
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.games.reversi.display import xray
from masume.games.reversi.rivals import master
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import news
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Position
from masume.games.reversi.search.analysis import Analysis
from masume.games.reversi.study import record
from masume.games.reversi.study import review as reviews
from masume.games.reversi.study.game import split
from masume.grid.board import Cell

USUAL_SECONDS = 2.0
"""How long a position is searched, unless the player asks Master to think longer."""


class Scores(TypedDict):
    depth: int
    exact: bool
    say: Message
    steps: list[XrayStep[xray.Marks]]
    lines: dict[Move, list[Move]]
    """For each legal move, the line of play that is expected, beginning with that move."""
    verdict: Message | None
    """What these scores say of the move that the game made next, if it made one from here."""
    isMistake: bool


def scores(
    saved: str, moves: Sequence[Move], is_unbounded: bool = False
) -> Generator[Scores | None, None, Scores]:
    """Return every legal move's score after `moves`. Each depth's scores are also yielded."""
    kept = record.read(saved)
    position = kept.positions("".join(moves))[-1]
    if not position.to_move:
        [over] = news(position)
        return Scores(
            depth=0, exact=True, say=over, steps=[], lines={}, verdict=None, isMistake=False
        )
    onward = split(kept.moves)[len(moves) :] if kept.moves.startswith("".join(moves)) else []
    played = position.cell_of(onward[0]) if onward else None
    seconds = inf if is_unbounded else USUAL_SECONDS
    show = partial(_scores, position, len(moves) + 1, played)
    return (yield from master.deepest_analysis(*position.discs, seconds, show))


def _scores(position: Position, ply: int, played: Cell | None, analysis: Analysis) -> Scores:
    """Return the caption and the marks, made from one analysis so that they cannot disagree."""
    assert position.to_move
    best = analysis.best
    lead = round(best.score) * (1 if position.to_move == BLACK else -1)
    kind = ("exact" if analysis.exact else "estimate") + ("" if lead else ".level")
    words = {"side": SIDE_WORDS[position.to_move], "best": NAMES[best.cell]}
    leader = SIDE_WORDS[BLACK if lead > 0 else WHITE]
    shown = Scores(
        depth=analysis.depth,
        exact=analysis.exact,
        say=say(f"reversi.standing.{kind}", leader=leader, count=abs(lead), **words),
        steps=xray.analysis_steps(analysis, best, say("reversi.rival.master")),
        lines={NAMES[each.cell]: [NAMES[cell] for cell in each.line] for each in analysis.moves},
        verdict=None,
        isMistake=False,
    )
    if played is not None:
        score = next(each.score for each in analysis.moves if each.cell == played)
        found = reviews.Evaluation(best.cell, best.score, score, analysis.exact)
        shown["isMistake"] = found.is_mistake
        shown["verdict"] = (
            reviews.describe_mistake(ply, position, played, found)["say"]
            if found.is_mistake
            else say("reversi.review.cleared", move=NAMES[played], depth=analysis.depth, **words)
        )
    return shown


def game_tree(
    saved: str, moves: Sequence[Move], switches: Sequence[str]
) -> list[XrayStep[xray.Marks]]:
    return xray.game_tree(record.read(saved).positions("".join(moves))[-1], switches)

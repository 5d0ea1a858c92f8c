"""Retrying a game's mistakes: the order in which they are offered, and the verdict on a try."""

from collections.abc import Sequence
from typing import TypedDict

from masume.core.game import XrayStep
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.core.tasks import Task, with_progress
from masume.games.reversi.display import xray
from masume.games.reversi.rules.position import BLACK, WHITE
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.study import record
from masume.games.reversi.study import review as reviews

RETRY_SECONDS = 0.5


class Retried(TypedDict):
    isRight: bool
    say: Message
    steps: list[XrayStep[xray.Marks]]
    """The X-ray step that rings a right answer on the board. A wrong one has none."""
    saved: str


class RetryOrder(TypedDict):
    first: dict[str, reviews.Mistake]
    """For each side that made a mistake, its worst unsolved one, or its worst if all are solved."""
    after: dict[str, reviews.Mistake]
    """For each mistake, by its move number, the same side's next unsolved one, if there is one."""


def retry_order(mistakes: Sequence[reviews.Mistake], solved: Sequence[int]) -> RetryOrder:
    """Return which mistake to offer first, and which after each. `mistakes` has the worst first.

    After a side's last mistake, the order goes round again to those that were skipped.
    """
    order = RetryOrder(first={}, after={})
    for side in (BLACK, WHITE):
        made = [each for each in mistakes if each["side"] == side]
        if made:
            order["first"][side] = min(made, key=lambda each: each["ply"] in solved)
        for at, mistake in enumerate(made):
            if rest := [each for each in made[at + 1 :] + made[:at] if each["ply"] not in solved]:
                order["after"][str(mistake["ply"])] = rest[0]
    return order


def retry(saved: str, mistake: reviews.Mistake, move: Move, now: int) -> Task[Retried]:
    """Judge a second try at a mistaken move. Any move that is not itself a mistake is right."""
    kept = record.read(saved)
    position = kept.positions()[mistake["ply"] - 1]
    cell = position.cell_of(move)
    if move in (mistake["move"], mistake["better"]):
        lost = mistake["lost"] if move == mistake["move"] else 0
        found = reviews.Evaluation(None, 0, -lost, mistake["exact"])
    else:
        judging = reviews.evaluate(position, cell, RETRY_SECONDS, Endgame())
        found = yield from with_progress(None, judging)
    kind = "exact" if found.exact and mistake["exact"] else "estimate"
    if found.is_mistake:
        verdict = say(f"reversi.retry.wrong.{kind}", move=move, lost=round(found.loss))
        return Retried(isRight=False, say=verdict, steps=[], saved=saved)
    kept = kept._replace(solved=tuple(sorted({*kept.solved, mistake["ply"]})))
    words = {"move": move, "played": mistake["move"], "lost": mistake["lost"]}
    verdict = say(f"reversi.retry.right.{kind}", **words)
    ring = XrayStep(say=verdict, marks=xray.Marks(cell=cell, best=True))
    return Retried(isRight=True, say=verdict, steps=[ring], saved=record.updated(saved, kept, now))

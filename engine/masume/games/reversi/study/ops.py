"""The ops of the analysis board. Each is given the study's stored entry, as `saved`."""

from collections.abc import Generator, Sequence
from typing import TypedDict

from masume.core.level import Move
from masume.core.messages import Message
from masume.games.reversi.display import xray
from masume.games.reversi.files import game_files
from masume.games.reversi.records.players import Players
from masume.games.reversi.rules.position import Side
from masume.games.reversi.search.tree import MOST_EMPTIES
from masume.games.reversi.study import record
from masume.games.reversi.study import review as reviews
from masume.games.reversi.study.file_ops import choose_game, list_games, restore_lines, write_study
from masume.games.reversi.study.game import split
from masume.games.reversi.study.graph import Graph, graph_of
from masume.games.reversi.study.places import visit
from masume.games.reversi.study.retries import RetryOrder, retry, retry_order
from masume.games.reversi.study.scores import game_tree, scores
from masume.grid.board import Cell

Reading = list[tuple[Cell | None, float, float, bool]]
"""A `review.Evaluation` for each position of a game, as plain tuples that JSON can carry."""


class Opened(TypedDict):
    id: str
    saved: str
    title: Message
    about: list[Message]
    players: Players | None
    """The players' ids, or None unless the game was played here."""
    moves: list[Move]
    ownSide: Side | None
    solved: list[int]
    review: reviews.Review | None
    """Master's review. It and `graph` are None until Master has evaluated the whole game."""
    graph: Graph | None
    retries: RetryOrder


def open_study(saved: str, day: str = "") -> Opened:
    """Return what the analysis board shows of a whole study.

    `day`, such as 2027-01-02, becomes the date of a game played here that has none.
    """
    kept = record.read(saved)
    if kept.is_played_here and not kept.date:
        kept = kept._replace(date=day.replace("-", "."))
    positions = kept.positions()
    reviewed = reviews.report(positions, kept.review) if kept.review else None
    return Opened(
        id=kept.id,
        saved=record.write(kept),
        title=kept.title,
        about=record.about(kept, positions),
        players=Players(black=kept.black, white=kept.white) if kept.is_played_here else None,
        moves=split(kept.moves),
        ownSide=kept.own_side,
        solved=list(kept.solved),
        review=reviewed,
        graph=graph_of(reviewed) if reviewed else None,
        retries=retry_order(reviewed["mistakes"] if reviewed else [], kept.solved),
    )


def try_line(saved: str, moves: Sequence[Move], now: int) -> str:
    """Return the entry with this line kept. An illegal move is refused with the reason."""
    kept = record.read(saved)
    position = kept.positions("")[0]
    for move in moves:
        position = position.after(position.cell_of(move))
    return record.updated(saved, kept.with_lines(["".join(moves)]), now)


def delete_variation(saved: str, line: Sequence[Move], now: int) -> str:
    return record.updated(saved, record.read(saved).without("".join(line)), now)


def review(saved: str) -> Generator[reviews.Progress, None, Reading]:
    positions = record.read(saved).positions()
    return [*(yield from reviews.evaluate_all(positions, reviews.ESTIMATE_SECONDS))]


def keep_review(saved: str, reading: Reading, now: int) -> str:
    """Return the entry with the result of the op `review` added.

    This is a separate op because the study may gain variations while it is being reviewed.
    """
    kept = record.read(saved)
    found = kept.review or tuple(map(reviews.Evaluation._make, reading))
    return record.updated(saved, kept._replace(review=found), now)


def constants() -> dict[str, object]:
    return {
        "STUDY_PREFIX": record.PREFIX,
        "FILE_BYTES": game_files.MOST_BYTES,
        "PRUNE": xray.PRUNE,
        "TREE_EMPTIES": MOST_EMPTIES,
    }


OPS = (
    *(list_games, choose_game, open_study, visit, try_line, restore_lines, delete_variation),
    *(scores, game_tree, review, keep_review, retry, write_study),
)

"""What the analysis board asks of the engine. Each request brings the study, as it is stored."""

from collections.abc import Generator, Sequence
from functools import partial
from math import inf
from typing import Literal, TypedDict

from masume.core.game import Scene, XrayStep
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.core.tasks import Task, with_progress
from masume.games.reversi import game_files, master, notation, study, xray
from masume.games.reversi import review as reviews
from masume.games.reversi.analysis import Analysis
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.game_writing import write_ggf, write_pgn
from masume.games.reversi.openings import opening_of
from masume.games.reversi.position import BLACK, OPENING, SIDE_WORDS, WHITE, Position, Side
from masume.games.reversi.rules import HUMAN, State
from masume.games.reversi.scene import Picture, scene
from masume.games.reversi.tree import MOST_EMPTIES
from masume.games.reversi.written import Written, replay

GLANCE_SECONDS = 2.0
RETRY_SECONDS = 0.5


class Opened(TypedDict):
    id: str
    saved: str
    title: Message
    about: list[Message]
    moves: list[Move]
    ownSide: Side | None
    solved: list[int]


class Place(TypedDict):
    saved: str
    """With any new variation."""
    line: list[Move]
    index: int
    isInGame: bool
    """Whether the moves so far are the game's."""
    branches: list[Move]
    """The moves that are kept from here, the game's first."""
    scene: Scene[Picture]
    opening: Message | None
    start: str
    """The text from which a new game could go on."""
    hasTree: bool


class Scores(TypedDict):
    depth: int
    exact: bool
    say: Message
    steps: list[XrayStep[xray.Marks]]
    lines: dict[Move, list[Move]]
    """The play expected after each move, and beginning with it."""


class Retried(TypedDict):
    isRight: bool
    say: Message
    saved: str


def list_games(content: bytes | str) -> Task[list[Written]]:
    games = []
    for game in game_files.read_games(content):
        games.append(game)
        yield
    return games


def choose_game(game: Written, side: Side | None = None) -> str:
    """The study of a listed game. `side` is for a position that names none."""
    chosen = study.study_of(replay(game, side)[0])
    return study.write(
        chosen._replace(
            black=game["black"], white=game["white"], date=game["date"], event=game["event"]
        )
    )


def open_study(saved: str) -> Opened:
    kept = study.read(saved)
    return Opened(
        id=kept.id,
        saved=study.write(kept),
        title=kept.title,
        about=study.about(kept, kept.positions()),
        moves=study.split(kept.moves),
        ownSide=kept.own_side,
        solved=list(kept.solved),
    )


def visit(saved: str, line: Sequence[Move], index: int) -> Place:
    """The place after `index` moves of a line. The line is kept, and followed to its end."""
    kept, wanted = study.read(saved), "".join(line)
    kept = kept.with_lines([wanted])
    lines = (kept.moves, *kept.variations)
    whole = study.split(next(each for each in lines if each.startswith(wanted)))
    index = max(0, min(index, len(whole)))
    made = "".join(whole[:index])
    # Replaying all of the line also refuses an illegal move in it.
    positions = kept.positions("".join(whole))[: index + 1]
    here, onward = positions[-1], (each[2 * index :][:2] for each in lines if each.startswith(made))
    return Place(
        saved=study.write(kept),
        line=whole,
        index=index,
        isInGame=kept.moves.startswith(made),
        branches=list(dict.fromkeys(filter(None, onward))),
        scene=scene(State(here, HUMAN, HUMAN)),
        opening=opening_of(positions),
        start=made if positions[0] == OPENING else notation.write_position(here),
        hasTree=bool(here.to_move) and here.empties <= MOST_EMPTIES,
    )


def _position(saved: str, moves: Sequence[Move]) -> Position:
    return study.read(saved).positions("".join(moves))[-1]


def scores(
    saved: str, moves: Sequence[Move], is_unbounded: bool = False
) -> Generator[Scores | None, None, Scores]:
    """Every move's score after `moves`. Each deeper set is yielded as it comes."""
    position = _position(saved, moves)
    if not position.to_move:
        over = say("reversi.event.over", black=position.score[0], white=position.score[1])
        return Scores(depth=0, exact=True, say=over, steps=[], lines={})
    seconds = inf if is_unbounded else GLANCE_SECONDS
    show = partial(_scores, position)
    return (yield from master.deepest_analysis(*position.discs, seconds, show))


def _scores(position: Position, analysis: Analysis) -> Scores:
    best = analysis.best
    lead = round(best.score) * (1 if position.to_move == BLACK else -1)
    kind = ("exact" if analysis.exact else "estimate") + ("" if lead else ".level")
    words = {"side": SIDE_WORDS[BLACK if lead > 0 else WHITE], "count": abs(lead)}
    return Scores(
        depth=analysis.depth,
        exact=analysis.exact,
        say=say(f"reversi.standing.{kind}", best=NAMES[best.cell], **words),
        steps=xray.analysis_steps(analysis, best, say("reversi.rival.master")),
        lines={NAMES[each.cell]: [NAMES[cell] for cell in each.line] for each in analysis.moves},
    )


def game_tree(
    saved: str, moves: Sequence[Move], switches: Sequence[str]
) -> list[XrayStep[xray.Marks]]:
    return xray.game_tree(_position(saved, moves), switches)


def review(saved: str) -> Generator[reviews.Progress, None, reviews.Review]:
    return reviews.review(study.read(saved).positions(), reviews.ESTIMATE_SECONDS)


def retry(saved: str, mistake: reviews.Mistake, move: Move) -> Task[Retried]:
    """Judge a second try at a mistake. Any move that is no mistake itself will do."""
    kept = study.read(saved)
    position = kept.positions()[mistake["ply"] - 1]
    cell = position.cell_of(move)
    if move in (mistake["move"], mistake["better"]):
        lost = mistake["lost"] if move == mistake["move"] else 0.0
    else:
        judging = reviews.evaluate(position, cell, RETRY_SECONDS, Endgame())
        found = yield from with_progress(None, judging)
        lost = found.best - found.played
    if lost >= reviews.LEAST_MISTAKE:
        verdict = say("reversi.retry.wrong", move=move, lost=round(lost))
        return Retried(isRight=False, say=verdict, saved=saved)
    kept = kept._replace(solved=tuple(sorted({*kept.solved, mistake["ply"]})))
    verdict = say("reversi.retry.right", move=move, played=mistake["move"], lost=mistake["lost"])
    return Retried(isRight=True, say=verdict, saved=study.write(kept))


def write_study(saved: str, form: Literal["pgn", "ggf"]) -> str:
    return (write_pgn if form == "pgn" else write_ggf)(study.read(saved))


def constants() -> dict[str, object]:
    return {"STUDY_PREFIX": study.PREFIX, "FILE_BYTES": game_files.MOST_BYTES, "PRUNE": xray.PRUNE}


OPS = (list_games, choose_game, open_study, visit, scores, game_tree, review, retry, write_study)

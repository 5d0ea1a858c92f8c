"""What the analysis board asks of the engine. Each request brings the study, as it is stored."""

from collections.abc import Generator, Sequence
from functools import partial
from math import inf
from typing import Literal, TypedDict

from masume.core.game import Scene, XrayStep
from masume.core.level import Move
from masume.core.messages import Message, say
from masume.core.tasks import Task, with_progress
from masume.games.reversi.display import xray
from masume.games.reversi.display.scene import Picture, scene
from masume.games.reversi.files import game_files, pgn
from masume.games.reversi.files.written import Written, replay
from masume.games.reversi.records.players import Players
from masume.games.reversi.rivals import master
from masume.games.reversi.rules import notation
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.gameplay import HUMAN, State, news
from masume.games.reversi.rules.openings import opening_of
from masume.games.reversi.rules.position import BLACK, OPENING, SIDE_WORDS, WHITE, Position, Side
from masume.games.reversi.search.analysis import Analysis
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.tree import MOST_EMPTIES
from masume.games.reversi.study import record
from masume.games.reversi.study import review as reviews
from masume.games.reversi.study.game_writing import write_ggf, write_pgn
from masume.games.reversi.study.record import Study
from masume.grid.board import Cell

GLANCE_SECONDS = 2.0
RETRY_SECONDS = 0.5

Reading = list[tuple[Cell | None, float, float, bool]]
"""A `review.Evaluation` of each position of a game, as JSON carries it."""


class Chosen(TypedDict):
    id: str
    saved: str
    lines: list[str]
    """The variations that the file has."""


class Opened(TypedDict):
    id: str
    saved: str
    title: Message
    about: list[Message]
    players: Players | None
    """Their ids, if the game was played here."""
    moves: list[Move]
    ownSide: Side | None
    solved: list[int]
    review: reviews.Review | None


class Place(TypedDict):
    line: list[Move]
    index: int
    isInGame: bool
    """Whether the moves so far are the game's."""
    isVariation: bool
    """Whether the whole line is a variation, and so can be deleted."""
    branches: list[Move]
    """If a variation leaves from here, every move that is kept from here, the game's first."""
    forks: list[int]
    """Each index on the line from which a variation leaves."""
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
    verdict: Message | None
    """What these scores say of the move that the game made next, if it made one from here."""
    isMistake: bool


class Retried(TypedDict):
    isRight: bool
    cell: Cell
    say: Message
    saved: str


def list_games(content: bytes | str) -> Task[list[Written]]:
    games = []
    for game in game_files.read_games(content):
        games.append(game)
        yield
    return games


def choose_game(game: Written, side: Side | None = None, now: int = 0) -> Chosen:
    """Return the study of a listed game. `side` is for a position that names none."""
    positions, _ = replay(game, side)
    chosen = record.study_of(positions)._replace(
        black=game["black"], white=game["white"], date=game["date"], event=game["event"], edited=now
    )
    chosen = chosen.with_lines(list(pgn.variations(game["tree"], positions[0])))
    return Chosen(id=chosen.id, saved=record.write(chosen), lines=list(chosen.variations))


def open_study(saved: str, day: str = "") -> Opened:
    """`day`, such as 2027-01-02, becomes the date of a game played here that has none."""
    kept = record.read(saved)
    if kept.is_played_here and not kept.date:
        kept = kept._replace(date=day.replace("-", "."))
    positions = kept.positions()
    return Opened(
        id=kept.id,
        saved=record.write(kept),
        title=kept.title,
        about=record.about(kept, positions),
        players=Players(black=kept.black, white=kept.white) if kept.is_played_here else None,
        moves=record.split(kept.moves),
        ownSide=kept.own_side,
        solved=list(kept.solved),
        review=reviews.report(positions, kept.review) if kept.review else None,
    )


def visit(saved: str, line: Sequence[Move], index: int) -> Place:
    """Return the place after `index` moves of a line. The line is cut back to the moves that are
    kept, since another tab may have deleted some, and is then followed to its end.
    """
    kept = record.read(saved)
    known = kept.moves_kept("".join(line))
    wanted = "".join(line[:known])
    whole = next((each for each in kept.lines if each.startswith(wanted)), "")
    index = max(0, min(index, known if known < len(line) else len(whole) // 2))
    made = whole[: 2 * index]
    positions = kept.positions(made)
    here = positions[-1]
    forks = _forks(kept, whole)
    onward = (each[2 * index :][:2] for each in kept.lines if each.startswith(made))
    return Place(
        line=record.split(whole),
        index=index,
        isInGame=kept.moves.startswith(made),
        isVariation=whole in kept.variations,
        branches=list(dict.fromkeys(filter(None, onward))) if index in forks else [],
        forks=forks,
        scene=scene(State(here, HUMAN, HUMAN)),
        opening=opening_of(positions),
        start=made if positions[0] == OPENING else notation.write_position(here),
        hasTree=bool(here.to_move) and here.empties <= MOST_EMPTIES,
    )


def _forks(kept: Study, line: str) -> list[int]:
    others = {kept.moves, *kept.variations} - {line}
    return sorted({record.shared_moves(line, each) for each in others})


def try_line(saved: str, moves: Sequence[Move], now: int) -> str:
    """Return the entry with this line kept. An illegal move is refused with the reason."""
    kept = record.read(saved)
    position = kept.positions("")[0]
    for move in moves:
        position = position.after(position.cell_of(move))
    return _entry(saved, kept.with_lines(["".join(moves)]), now)


def restore_lines(saved: str, lines: Sequence[str], now: int) -> str:
    """Return the entry with the variations of `Chosen.lines`, though some had been deleted."""
    return _entry(saved, record.read(saved).with_lines(lines), now)


def delete_variation(saved: str, line: Sequence[Move], now: int) -> str:
    return _entry(saved, record.read(saved).without("".join(line)), now)


def _entry(before: str, after: Study, now: int) -> str:
    """Return the text to store, which is dated anew only if the study has changed."""
    return before if after == record.read(before) else record.write(after._replace(edited=now))


def _position(saved: str, moves: Sequence[Move]) -> Position:
    return record.read(saved).positions("".join(moves))[-1]


def scores(
    saved: str, moves: Sequence[Move], is_unbounded: bool = False
) -> Generator[Scores | None, None, Scores]:
    """Every move's score after `moves`. Each deeper set is yielded as it comes."""
    kept, position = record.read(saved), _position(saved, moves)
    if not position.to_move:
        [over] = news(position)
        return Scores(
            depth=0, exact=True, say=over, steps=[], lines={}, verdict=None, isMistake=False
        )
    onward = record.split(kept.moves)[len(moves) :] if kept.moves.startswith("".join(moves)) else []
    played = position.cell_of(onward[0]) if onward else None
    seconds = inf if is_unbounded else GLANCE_SECONDS
    show = partial(_scores, position, len(moves) + 1, played)
    return (yield from master.deepest_analysis(*position.discs, seconds, show))


def _scores(position: Position, ply: int, played: Cell | None, analysis: Analysis) -> Scores:
    """Make the caption and the marks from one analysis, so that they cannot disagree."""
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
    return xray.game_tree(_position(saved, moves), switches)


def review(saved: str) -> Generator[reviews.Progress, None, Reading]:
    positions = record.read(saved).positions()
    return [*(yield from reviews.evaluate_all(positions, reviews.ESTIMATE_SECONDS))]


def keep_review(saved: str, reading: Reading, now: int) -> str:
    """Return the entry with what `review` found. Variations may have been added meanwhile."""
    kept = record.read(saved)
    found = kept.review or tuple(map(reviews.Evaluation._make, reading))
    return _entry(saved, kept._replace(review=found), now)


def retry(saved: str, mistake: reviews.Mistake, move: Move, now: int) -> Task[Retried]:
    """Judge a second try at a mistake. Any move that is no mistake itself will do."""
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
        return Retried(isRight=False, cell=cell, say=verdict, saved=saved)
    kept = kept._replace(solved=tuple(sorted({*kept.solved, mistake["ply"]})))
    words = {"move": move, "played": mistake["move"], "lost": mistake["lost"]}
    verdict = say(f"reversi.retry.right.{kind}", **words)
    return Retried(isRight=True, cell=cell, say=verdict, saved=_entry(saved, kept, now))


def write_study(
    saved: str, form: Literal["pgn", "ggf"], line: Sequence[Move], names: Players | None = None
) -> str:
    """`line` is the one on show. `names` stand for the players' ids in a game played here."""
    kept = record.read(saved)
    if names:
        kept = kept._replace(black=names["black"], white=names["white"])
    return (write_pgn if form == "pgn" else write_ggf)(kept, "".join(line))


def constants() -> dict[str, object]:
    return {"STUDY_PREFIX": record.PREFIX, "FILE_BYTES": game_files.MOST_BYTES, "PRUNE": xray.PRUNE}


OPS = (
    *(list_games, choose_game, open_study, visit, try_line, restore_lines, delete_variation),
    *(scores, game_tree, review, keep_review, retry, write_study),
)

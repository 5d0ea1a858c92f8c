"""`masume reversi perft`, `solve`, `replay`, `review`, `match` and `gtp`."""

import gc
import sys
from io import TextIOWrapper
from pathlib import Path
from time import perf_counter
from typing import Any

import click
from click.core import ParameterSource

from masume.cli.clock import Clock
from masume.cli.gtp import Gtp, drawing
from masume.cli.players import player
from masume.cli.terminal import (
    A_FILE,
    bad_input,
    echo_json,
    json_option,
    seconds_option,
    spinner,
    work,
)
from masume.core.tasks import Task, within
from masume.games.reversi.files import game_files, written
from masume.games.reversi.rivals import contest, master
from masume.games.reversi.rules import notation
from masume.games.reversi.rules.bitboard import NAMES, final_margin
from masume.games.reversi.rules.perft import perft as count_leaves
from masume.games.reversi.rules.position import OPENING, OPPONENT, SIDE_WORDS, Position, Side
from masume.games.reversi.search.endgame import Endgame
from masume.games.reversi.search.lookahead import Lookahead
from masume.games.reversi.search.tree import signed
from masume.games.reversi.search.weights import master_weights
from masume.games.reversi.study import review as reviews
from masume.library.levels import read_file
from masume.library.text import printable
from masume.locales import sentence

Json = dict[str, Any]

DEEPEST_PERFT = 14

file_argument = click.argument("file", type=A_FILE)


@click.group()
def reversi() -> None:
    """Count, solve, replay, review and play Reversi."""


@reversi.command()
@click.argument("depth", type=click.IntRange(0, DEEPEST_PERFT))
@json_option
def perft(depth: int, as_json: bool) -> None:
    """Count the ways to play DEPTH plies from the opening position."""
    began = perf_counter()
    leaves = work(count_leaves(*OPENING.discs, depth), f"Counting to depth {depth}")
    seconds = perf_counter() - began
    if as_json:
        echo_json({"leaves": leaves, "seconds": seconds})
    else:
        click.echo(f"Leaves at depth {depth}: {leaves:,}, counted in {seconds:.2f} s")


@reversi.command()
@file_argument
@seconds_option(default=120.0, help='Answer "out of time" after this long on a position.')
@json_option
def solve(file: Path, seconds: float, as_json: bool) -> None:
    """Give the exact score and best move of each position in FILE."""
    answers = []
    for game, positions, first in _read_games(file):
        number, position = game["line"], positions[-1]
        mover = positions[-2].to_move if len(positions) > 1 else None
        side = OPPONENT[mover] if mover else first
        answer = work(within(seconds, _solved(position, side)), f"Solving line {number}")
        answers.append({"line": number, **(answer or {"score": None, "move": None})})
        if not as_json:
            verdict = "out of time"
            if answer:
                verdict = f"{answer['move'] or 'game over'}, score {signed(answer['score'])}"
            _echo_position(position, f"Line {number}, {sentence(SIDE_WORDS[side])}: {verdict}")
    if as_json:
        echo_json({"positions": answers})


def _solved(position: Position, side: Side) -> Task[Json]:
    if position.to_move is None:
        return {"score": final_margin(*position.seen_by(side)), "move": None}
    # Master's weights guide only a large search. A small one takes less time than reading them.
    is_large = position.empties > master.EXACT_EMPTIES
    endgame = Endgame(Lookahead((yield from master_weights())) if is_large else None)
    if position.passed:
        return {"score": -(yield from endgame.score(*position.discs)), "move": notation.PASS}
    cell, score = yield from endgame.best_move(*position.discs)
    return {"score": score, "move": NAMES[cell]}


@reversi.command()
@file_argument
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Play through each game in FILE, and show where it ends."""
    ends = [(game["line"], positions[-1]) for game, positions, _ in _read_games(file)]
    if as_json:
        games = [
            {"line": number, "board": end.board, "to_move": end.to_move, "score": end.score}
            for number, end in ends
        ]
        echo_json({"games": games})
        return
    for number, end in ends:
        turn = f"{sentence(SIDE_WORDS[end.to_move])} to move" if end.to_move else "game over"
        _echo_position(end, f"Line {number}: {end.score[0]}-{end.score[1]}, {turn}")


@reversi.command()
@file_argument
@seconds_option(default=reviews.ESTIMATE_SECONDS, help="Think this long about each move.")
@json_option
def review(file: Path, seconds: float, as_json: bool) -> None:
    """Give the best move at each turn of each game in FILE, and what the move played lost."""
    games = []
    for game, positions, _ in _read_games(file):
        report = work(reviews.review(positions, seconds), f"Reviewing line {game['line']}")
        games.append({"line": game["line"], "moves": report["moves"]})
        if as_json:
            continue
        names = " vs ".join(filter(None, (game["black"], game["white"])))
        click.echo(f"Line {game['line']}: {names}".rstrip(": "))
        for side, word in SIDE_WORDS.items():
            mistakes = [each["say"] for each in report["mistakes"] if each["side"] == side]
            click.echo(f"  {sentence(word)}'s mistakes: {len(mistakes)}")
            for mistake in mistakes:
                click.echo(f"    {sentence(mistake)}")
    if as_json:
        echo_json({"games": games})


@reversi.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option("--games", type=click.IntRange(min=1), default=20, show_default=True)
@seconds_option(default=master.SECONDS, help="The most that a rival of the roster thinks a move.")
@click.option("--seed", type=int, default=0, show_default=True, help="Of the openings.")
@json_option
def match(first: str, second: str, games: int, seconds: float, seed: int, as_json: bool) -> None:
    """Play A against B. Each is a rival's id, or a .py file that defines `choose(board)`."""
    margins = []
    with player(first) as ours, player(second) as theirs, spinner("Playing"):
        for number in range(games):
            position, side = contest.opening(number, seed)
            with bad_input(f"Game {number + 1}: "):
                while position.to_move:
                    choose = ours if position.to_move == side else theirs
                    position = position.after(choose(position, seed + number, seconds))
            margins.append(final_margin(*position.seen_by(side)))
    standing = contest.standing(margins)
    if as_json:
        return echo_json({**standing, "margins": margins})
    tally = "{wins} won, {draws} drawn, {losses} lost".format(**standing)
    score = "{score:.0%} (95% interval {low:.0%} to {high:.0%})".format(**standing)
    return click.echo(f"{first} against {second}: {tally}: {score}")


@reversi.command()
@click.option("--rival", required=True, help="A rival's id, or a .py file that defines `choose`.")
@click.option(
    "--strength", type=click.IntRange(1, 5), default=5, show_default=True, help="Master's."
)
@seconds_option(
    default=master.SECONDS, help="The most that a move may take. Without it, a clock decides."
)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option(
    "--practice",
    type=click.IntRange(min=0),
    default=0,
    metavar="GAMES",
    help="Let Learner play itself this many times first.",
)
def gtp(rival: str, strength: int, seconds: float, seed: int, practice: int) -> None:
    """Play as a rival, speaking GTP on standard input and output."""
    source = click.get_current_context().get_parameter_source("seconds")
    clock = Clock(seconds, is_limit=source != ParameterSource.DEFAULT)
    name = f"master{strength}" if rival.lower() == "master" else printable(Path(rival).name.lower())
    collecting = gc.isenabled()
    with player(rival, strength, practice) as choose:
        # Garbage collection is turned off: a pause for it could overrun a move's time, and the
        # searches make no reference cycles.
        gc.disable()
        try:
            lines = TextIOWrapper(sys.stdin.buffer, "utf-8-sig", errors="replace")
            for response in Gtp(name, choose, seed, clock).converse(lines):
                click.echo(response)
        finally:
            if collecting:
                gc.enable()


def _read_games(path: Path) -> list[tuple[written.Written, list[Position], Side]]:
    """Return each game of a file with its positions and its first side to move.

    Every game is replayed here, so that a fault is reported before any long work begins.
    """
    with bad_input():
        listed = read_file(path, lambda file: [*game_files.read_games(file)], game_files.MOST_BYTES)
    games = []
    for number, game in enumerate(listed, 1):
        with bad_input(f"{path}: game {number}, line {game['line']}: "):
            games.append((game, *written.replay(game)))
    return games


def _echo_position(position: Position, caption: str) -> None:
    click.echo(f"{caption}\n{drawing(position)}\n")

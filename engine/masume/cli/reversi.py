"""`masume reversi perft`, `solve`, `replay` and `gtp`."""

import gc
import sys
from collections.abc import Callable
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from time import perf_counter
from typing import Any, TypeVar

import click

from masume.cli.gtp import Gtp, drawing
from masume.cli.terminal import BadInput, echo_json, json_option, seconds_option, work
from masume.core.messages import Refusal, say
from masume.core.tasks import Task, within
from masume.games.reversi import master, notation, rules
from masume.games.reversi.bitboard import NAMES, final_margin
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.learner import Learner
from masume.games.reversi.perft import perft as count_leaves
from masume.games.reversi.position import OPENING, SIDE_WORDS, Position, Side
from masume.games.reversi.weights import master_weights
from masume.games.reversi.xray import signed
from masume.locales import sentence

Item = TypeVar("Item")
Json = dict[str, Any]

DEEPEST_PERFT = 14
RIVAL_NAMES = (*(name for name in rules.RIVALS if name not in rules.MASTERS), "master")

file_argument = click.argument("file", type=click.Path(path_type=Path, readable=False))


@click.group()
def reversi() -> None:
    """Count, solve, replay and play Reversi."""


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
    """Give the exact score and best move of each position in FILE, one a line."""
    answers = []
    for number, (position, side) in _read_lines(file, notation.read_position):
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
    if position.passed:
        return {"score": -(yield from Endgame().score(*position.discs)), "move": notation.PASS}
    cell, score = yield from Endgame().best_move(*position.discs)
    return {"score": score, "move": NAMES[cell]}


@reversi.command()
@file_argument
@json_option
def replay(file: Path, as_json: bool) -> None:
    """Play through each transcript in FILE, one a line, and show where it ends."""
    ends = _read_lines(file, lambda transcript: notation.read_transcript(transcript)[-1])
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
@click.option("--rival", type=click.Choice(RIVAL_NAMES, case_sensitive=False), required=True)
@click.option(
    "--strength", type=click.IntRange(1, 5), default=5, show_default=True, help="Master's."
)
@seconds_option(default=master.SECONDS, help="The most that a move may take.")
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
    if rival == "master":
        rival = rules.MASTERS[strength - 1]
        try:
            work(master_weights(), "Reading the weights")
        except Refusal as refusal:
            raise BadInput(str(refusal)) from None
    learner = Learner()
    if rival == "learner" and practice:
        work(learner.train(practice), "Practising")
    # The searches make no cycles, and a collection in the middle of one would overrun its time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        lines = TextIOWrapper(sys.stdin.buffer, "utf-8-sig", errors="replace")
        for response in Gtp(rival, seed, seconds, learner).converse(lines):
            click.echo(response)
    finally:
        if collecting:
            gc.enable()


def _read_lines(path: Path, read: Callable[[str], Item]) -> list[tuple[int, Item]]:
    """Read the whole file before any work on it. Blank lines and comments are passed over."""
    items, number = [], 0
    try:
        with path.open(encoding="utf-8-sig") as file:
            # A little more than the limit is enough to refuse a line of any length.
            lines = iter(partial(file.readline, notation.LONGEST_TEXT + 2), "")
            for number, line in enumerate(lines, 1):
                if not notation.is_blank(text := line.rstrip("\n")):
                    items.append((number, read(text)))
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: {sentence(say('reversi.file.not_utf8'))}") from None
    except Refusal as refusal:
        raise BadInput(f"{path}: line {number}: {refusal}") from None
    if not items:
        raise BadInput(f"{path}: {sentence(say('reversi.file.empty'))}")
    return items


def _echo_position(position: Position, caption: str) -> None:
    click.echo(f"{caption}\n{drawing(position)}\n")

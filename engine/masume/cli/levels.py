"""`masume play`, `solve` and `generate`."""

from dataclasses import asdict
from pathlib import Path

import click

from masume.cli.terminal import (
    BadInput,
    echo_board,
    echo_json,
    json_option,
    read_puzzle,
    seconds_option,
    work,
)
from masume.cli.words import sentence
from masume.core import search
from masume.core.game import TIERS, Measure, Tier, Verdict
from masume.core.level import write_level
from masume.core.messages import Message, Refusal, say
from masume.core.typed import plain_tiles
from masume.games import GAME_IDS, find_game

level_argument = click.argument("level", type=click.Path(path_type=Path, readable=False))


@click.command()
@level_argument
@click.argument("moves", nargs=-1, metavar="[MOVE]...")
@json_option
def play(level: Path, moves: tuple[str, ...], as_json: bool) -> None:
    """Play moves on a level and show the position."""
    puzzle = read_puzzle(level)
    game = puzzle.game
    state = game.answered(puzzle.start)
    words = plain_tiles(" ".join(moves)).split()
    for number, move in enumerate(words, 1):
        try:
            state = game.after(state, [move])
        except Refusal as refusal:
            raise BadInput(f"{level}: move {number}: {sentence(refusal.message)}") from None
    status = game.status(state)
    if as_json:
        echo_json({"status": status, "state": game.summary(state), "moves": len(words)})
        return
    echo_board(puzzle, state)
    scene = game.scene(state)
    if "note" in scene:
        click.echo(sentence(scene["note"]))
    stats = [sentence(stat) for stat in scene["stats"]]
    click.echo(", ".join([*stats, f"Moves {len(words)}"]) + f": {status}")


@click.command()
@level_argument
@seconds_option(default=30)
@json_option
def solve(level: Path, seconds: float, as_json: bool) -> None:
    """Find a shortest win, or prove that there is none."""
    puzzle = read_puzzle(level)
    verdict = work(search.solve(puzzle.game, puzzle.start, seconds), f"Searching {level}")
    if as_json:
        answer = asdict(verdict)
        if verdict.bound is None or verdict.solvable:
            del answer["bound"]
        echo_json(answer)
        return
    echo_board(puzzle, puzzle.game.after(puzzle.start, verdict.solution))
    click.echo(sentence(_outcome(verdict, puzzle.game.measure)))


def _outcome(verdict: Verdict, measure: Measure) -> Message:
    solvable, moves, optimal = verdict
    if solvable is None:
        return search.cut_short("solve.out_of_time", verdict.bound)
    if not moves:
        return say("audit.won_at_start" if solvable else "audit.unsolvable")
    win = {"count": measure.length(moves), "moves": moves}
    if not optimal and measure.always_proved:
        return search.cut_short("solve.unproved", verdict.bound, **win)
    return say(measure.key("solve.shortest" if optimal else "solve.unproved"), **win)


@click.command()
@click.argument("game", type=click.Choice(GAME_IDS, case_sensitive=False))
@click.option("--seed", type=int, required=True, help="The same seed gives the same level.")
@click.option(
    "--tier", type=click.Choice(TIERS, case_sensitive=False), default="medium", show_default=True
)
@json_option
def generate(game: str, seed: int, tier: Tier, as_json: bool) -> None:
    """Print a new level file that passes the audit."""
    make = find_game(game).generate
    if make is None:
        raise BadInput(sentence(say("generate.none", game=game, tier=tier)))
    level = work(make(seed, tier), f"Making a level of {game}")
    if as_json:
        echo_json({"level": write_level(level), "solution": level.solution, "par": level.par})
    else:
        click.echo(write_level(level), nl=False)

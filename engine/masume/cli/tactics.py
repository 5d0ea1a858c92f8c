"""`masume range`."""

from pathlib import Path

import click

from masume.cli.levels import level_argument
from masume.cli.terminal import BadInput, echo_json, echo_rows, json_option, read_puzzle
from masume.cli.words import sentence
from masume.core.messages import Refusal, say
from masume.core.typed import plain_tiles
from masume.games.tactics import GAME
from masume.games.tactics.ranges import ranged


@click.command("range")
@level_argument
@click.argument("cell")
@json_option
def range_(level: Path, cell: str, as_json: bool) -> None:
    """Show where the Tactics unit on a cell can stop, with the points left and the routes."""
    game, _, state = read_puzzle(level)
    if game is not GAME:
        raise BadInput(f"{level}: {sentence(say('tactics.range.other_game', game=game.id))}")
    try:
        found = ranged(state, plain_tiles(cell))
    except Refusal as refusal:
        raise BadInput(f"{level}: {sentence(refusal.message)}") from None
    if as_json:
        echo_json(dict(found))
        return
    grid = state.battle.grid
    shown = [
        f"[{found['left'][name]}]" if (name := grid.name(index)) in found["left"] else tile
        for index, tile in enumerate("".join(game.sketch(state)))
    ]
    rows = [shown[at : at + grid.width] for at in range(0, len(shown), grid.width)]
    echo_rows(rows, state.battle.layout == "hex")
    for name, route in found["routes"].items():
        click.echo(f"{name:>3}  {found['left'][name]} left  {' '.join(route)}")

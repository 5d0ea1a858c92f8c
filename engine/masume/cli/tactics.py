"""The command `masume range` shows where a Tactics unit can move."""

from pathlib import Path

import click

from masume.cli.levels import level_argument
from masume.cli.terminal import BadInput, bad_input, echo_json, json_option, read_level
from masume.core.files.text_input import to_ascii
from masume.core.messages import say
from masume.games.tactics import GAME
from masume.games.tactics.ranges import named_range
from masume.library.levels import puzzle_of
from masume.library.text import rows_text
from masume.locales import sentence


@click.command("range")
@level_argument
@click.argument("cell")
@json_option
def range_(level: Path, cell: str, as_json: bool) -> None:
    """Show where the Tactics unit on a cell can stop, with the points left and the routes."""
    game, _, state = puzzle_of(read_level(level))
    if game is not GAME:
        raise BadInput(f"{level}: {sentence(say('tactics.range.other_game', game=game.id))}")
    with bad_input(f"{level}: "):
        found = named_range(state, to_ascii(cell))
    if as_json:
        echo_json(dict(found))
        return
    grid = state.battle.grid
    shown = [
        f"[{found['left'][name]}]" if (name := grid.name(index)) in found["left"] else tile
        for index, tile in enumerate("".join(game.sketch(state)))
    ]
    rows = [shown[at : at + grid.width] for at in range(0, len(shown), grid.width)]
    click.echo(rows_text(rows, state.battle.layout == "hex"))
    for name, route in found["routes"].items():
        click.echo(f"{name:>3}  {found['left'][name]} left  {' '.join(route)}")

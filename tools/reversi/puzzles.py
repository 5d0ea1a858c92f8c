"""Find endgame puzzles in Master's games against itself, to choose shipped levels from.

python -m tools.reversi.puzzles FOLDER [--games N] [--seed N]
"""

from collections.abc import Iterator
from pathlib import Path

import click
from rich.progress import track

from masume.core.level import write_level
from masume.core.tasks import finish
from masume.games.reversi.puzzles.generator import as_puzzle
from masume.games.reversi.rivals import roster
from masume.games.reversi.rules.position import OPENING, Position
from masume.games.reversi.search.endgame import Endgame

EMPTIES = range(4, 13)
RIVAL = "master2"
"""The rival that plays both sides. It is strong enough to reach natural positions, and random
enough to reach varied ones.
"""


def endings(seed: int) -> Iterator[Position]:
    position = OPENING
    while position.to_move and position.empties >= EMPTIES.start:
        if position.empties in EMPTIES and len(position.legal) > 1:
            yield position
        position = position.after(finish(roster.choose(RIVAL, position, seed)))


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--games", type=click.IntRange(min=1), default=1500, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True, help="Of the first game.")
def find(folder: Path, games: int, seed: int) -> None:
    """Write a level file for each puzzle found, named by its game and its empty cells."""
    folder.mkdir(parents=True, exist_ok=True)
    for game in track(range(seed, seed + games), "Playing"):
        endgame = Endgame()
        for position in endings(game):
            if level := finish(as_puzzle(position, endgame)):
                (folder / f"{game}-{position.empties}.toml").write_text(write_level(level), "utf-8")


if __name__ == "__main__":
    find()

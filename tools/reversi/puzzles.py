"""Find endgame puzzles in Master's games against itself, to choose shipped levels from.

python -m tools.reversi.puzzles FOLDER [--games N] [--seed N]
"""

from collections.abc import Iterator
from pathlib import Path

import click
from rich.progress import track

from masume.core.level import Level, write_level
from masume.core.tasks import finish
from masume.games.reversi import rivals
from masume.games.reversi.bitboard import NAMES
from masume.games.reversi.checks import winning_cells, winning_line
from masume.games.reversi.endgame import Endgame
from masume.games.reversi.ideas import IDEAS
from masume.games.reversi.position import BLACK, OPENING, Position
from masume.games.reversi.rules import DEFENDER, HUMAN, State

EMPTIES = range(4, 13)
RIVAL = "master2"
"""Strong enough for natural positions, and loose enough for varied ones."""


def endings(seed: int) -> Iterator[Position]:
    position = OPENING
    while position.to_move and position.empties >= EMPTIES.start:
        if position.empties in EMPTIES and len(position.legal) > 1:
            yield position
        position = position.after(finish(rivals.choose(RIVAL, position, seed)))


def as_puzzle(position: Position, endgame: Endgame) -> Level | None:
    """The level, with every idea that it shows, if exactly one move wins."""
    if len(finish(winning_cells(position, endgame))) != 1:
        return None
    players = (HUMAN, DEFENDER) if position.to_move == BLACK else (DEFENDER, HUMAN)
    line = finish(winning_line(State(position, *players), endgame))
    solution = tuple(NAMES[cell] for _, _, cell in line.own_moves())
    return Level(
        "reversi",
        position.grid,
        {"to_move": position.to_move},
        solution=solution,
        par=len(solution),
        teaches=tuple(idea for idea, is_shown in IDEAS.items() if is_shown(line)),
    )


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
            if level := as_puzzle(position, endgame):
                (folder / f"{game}-{position.empties}.toml").write_text(write_level(level), "utf-8")


if __name__ == "__main__":
    find()

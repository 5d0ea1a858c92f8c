"""The page calls these functions to describe or generate a level without opening it for play."""

from collections.abc import Generator
from typing import Any, Literal, TypedDict

from masume.core.game import Mode, Puzzle, Scene
from masume.core.level import Text
from masume.core.play.session import second_star_limit
from masume.games import generate_file, load_level


class LevelView(TypedDict):
    """This is what a level list or the play screen shows of a level before any move is made."""

    board: str
    """This hash covers everything that affects play. Within a save, progress is kept under it."""
    title: Text
    lesson: Text
    clue: Text
    mode: Mode
    par: int | None
    bestKnown: bool
    unit: Literal["moves", "rounds"]
    nearPar: int | None
    """A win in at most this many moves or rounds still earns two stars."""
    scene: Scene[Any]


class Level(LevelView):
    name: str
    """This is the level's address within its game, which is also the name of its save."""
    source: str


def describe(level: str) -> LevelView:
    return level_view(load_level(level))


def level_view(puzzle: Puzzle) -> LevelView:
    game, keys, start = puzzle
    return LevelView(
        board=puzzle.board,
        title=keys.title,
        lesson=keys.lesson,
        clue=keys.clue,
        mode=game.mode(start),
        par=keys.par,
        bestKnown=keys.best_known,
        unit=game.measure.unit,
        nearPar=None if keys.par is None else second_star_limit(keys.par),
        scene=game.scene(start),
    )


def generate(game: str, tier: str, seed: int) -> Generator[int, None, str]:
    """Generate a level and return the text of its file. As progress, yield the number of boards
    tried so far.
    """
    return generate_file(game, tier, seed)


OPS = (describe, generate)

"""Ops about a level that is not open."""

from collections.abc import Generator
from typing import Any, Literal, TypedDict

from masume.core.game import Mode, Puzzle, Scene
from masume.core.level import Text
from masume.core.play.session import second_star_limit
from masume.games import generate_file, load_level


class LevelView(TypedDict):
    """What a list or a play screen shows of a level before any move is made."""

    board: str
    """The fingerprint under which its save is kept."""
    title: Text
    lesson: Text
    mode: Mode
    par: int | None
    bestKnown: bool
    unit: Literal["moves", "rounds"]
    nearPar: int | None
    """The most that still earns two stars."""
    scene: Scene[Any]


class Level(LevelView):
    name: str
    """Its address within its game, under which its save is kept."""
    source: str


def describe(level: str) -> LevelView:
    return level_view(load_level(level))


def level_view(puzzle: Puzzle) -> LevelView:
    game, keys, start = puzzle
    return LevelView(
        board=puzzle.board,
        title=keys.title,
        lesson=keys.lesson,
        mode=game.mode(start),
        par=keys.par,
        bestKnown=keys.best_known,
        unit=game.measure.unit,
        nearPar=None if keys.par is None else second_star_limit(keys.par),
        scene=game.scene(start),
    )


def generate(game: str, tier: str, seed: int) -> Generator[int, None, str]:
    """A new level's file. It yields how many boards it has tried."""
    return generate_file(game, tier, seed)


OPS = (describe, generate)

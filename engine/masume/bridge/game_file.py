"""The page calls these functions to play a one-file game. They run the game's code, so this module
is only in the sandbox. Once a game is loaded, the `play` ops serve its levels like any others.
"""

from collections import Counter
from typing import TypedDict

from masume.bridge.levels import Level, level_view
from masume.core.digest import digest
from masume.core.game import Puzzle
from masume.core.level import write_level
from masume.core.messages import Message, Refusal, say
from masume.core.ops import Context
from masume.core.play.search import best_within
from masume.core.tasks import Task, with_progress
from masume.core.tiles import HERO
from masume.games import add_game, load_level
from masume.studio.carried_saves import carry_saves
from masume.studio.game import as_game, as_level
from masume.studio.reader import GameFile, read_game
from masume.studio.search import solve

PAR_SECONDS = 60
TRIAL_SECONDS = 1


class OpenedGame(TypedDict):
    levels: list[Level]
    """These have no par yet. `prove` finds it."""
    saves: dict[str, str]
    """These are the saves that must change to suit this version of the game, by level name."""
    rules: list[Message]
    """These sentences say how moves are made."""
    hasArrows: bool
    """This is True if steps need buttons, since a tap beside the hero does not make one."""
    hasWait: bool


class _Loaded:
    def __init__(self) -> None:
        self.file: GameFile | None = None


def prepare() -> None:
    """Do nothing. The page calls this as the sandbox starts, so that this module is imported."""


def load(context: Context, source: str) -> None:
    """Run a game's file, and make it the game that is played. What it prints is dropped."""
    file = read_game(source, output=lambda _: None)
    add_game(as_game(file))
    context.state(_Loaded).file = file


def open_game(context: Context, saves: dict[str, str]) -> Task[OpenedGame]:
    """Describe the loaded game's levels, and check its stored saves against its rules."""
    file = _file(context)
    levels: list[Level] = []
    puzzles: dict[str, Puzzle] = {}
    for name, text in zip(_names(file), file.levels, strict=True):
        source = write_level(as_level(text))
        puzzles[name] = load_level(source)
        levels.append(_level(name, source, puzzles[name]))
        yield
    functions = file.rules.functions
    steps, taps = "step" in functions, "tap" in functions
    has_arrows = steps and (taps or HERO not in file.kinds)
    by_taps = say("studio.moved_by_pairs" if file.rules.taps_twice else "game.moved_by.taps")
    by_steps = say("studio.moved_by_buttons" if has_arrows else "game.moved_by.arrows")
    return OpenedGame(
        levels=levels,
        saves=(yield from carry_saves(puzzles, saves)),
        rules=[by_taps] * taps + [by_steps] * steps,
        hasArrows=has_arrows,
        hasWait="wait" in functions,
    )


class Par(TypedDict):
    source: str
    """This is the level's file with its par in it."""
    par: int | None
    nearPar: int | None


def prove(context: Context, index: int) -> Task[Par]:
    """Search for the par of the level at this index. It is None if no win is found in time."""
    file = _file(context)
    text = file.levels[index]
    search = solve(file.rules, file.start(text.rows))
    verdict = yield from with_progress(None, best_within(PAR_SECONDS, search))
    source = write_level(as_level(text, win=verdict.solution))
    view = level_view(load_level(source))
    return Par(source=source, par=view["par"], nearPar=view["nearPar"])


def try_out(context: Context) -> Task[None]:
    """Search each level briefly, and raise the first mistake that a player would meet there."""
    file = _file(context)
    for text in file.levels:
        search = solve(file.rules, file.start(text.rows))
        yield from with_progress(None, best_within(TRIAL_SECONDS / len(file.levels), search))


def _file(context: Context) -> GameFile:
    if (file := context.state(_Loaded).file) is None:
        raise Refusal("level.none_open")
    return file


def _level(name: str, source: str, puzzle: Puzzle) -> Level:
    view = level_view(puzzle)
    # The labels of 200 large boards would be megabytes, and a level gets its own when it is played.
    view["scene"] = view["scene"] | {"labels": [[] for _ in view["scene"]["labels"]]}
    return Level(**view, name=name, source=source)


def _names(file: GameFile) -> list[str]:
    """Return the name of each level's save: a hash of its title, or its number if it has none."""
    names, seen = [], Counter[str]()
    for number, text in enumerate(file.levels, 1):
        mark = digest(text.title, 12)
        seen[mark] += 1
        names.append(f"{mark}-{seen[mark]}" if text.title else str(number))
    return names


OPS = (prepare, load, open_game, prove, try_out)

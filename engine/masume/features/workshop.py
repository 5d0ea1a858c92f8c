"""The workshop's ops. They keep nothing: each takes a draft as a level file, and gives one."""

from collections.abc import Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from masume.core import drafts
from masume.core.drafts import kit_of
from masume.core.game import Game, Puzzle, Verdict
from masume.core.kit import Tool
from masume.core.level import Level, Move, write_level
from masume.core.messages import IllegalMove, Refusal
from masume.core.save import Save
from masume.core.tasks import Task
from masume.features import trial
from masume.games import find_game, load_level

Json = dict[str, Any]


def begin(level: str | bytes, remix: bool = False) -> Json:
    """A draft of a level file. A `remix` of a shipped level does not open its chapter."""
    puzzle = load_level(level)
    neat = drafts.neat(puzzle)
    return _draft(puzzle.game, replace(neat, chapter={}) if remix else neat)


def blank(game: str) -> Json:
    return begin(_blank_file(find_game(game)))


def tools(game: str) -> list[Json]:
    """Each with a picture: one cell of a real board on which it has been used."""
    puzzle = load_level(_blank_file(find_game(game)))
    return [
        {"name": tool.name, "least": tool.least, **_sample(puzzle, tool)}
        for tool in kit_of(puzzle.game).tools
    ]


def stroke(level: str, tool: str, cells: Sequence[str]) -> Json:
    game, before, _ = load_level(level)
    return _draft(game, _stroked(game, before, tool, cells))


def turn(level: str, dial: str, value: bool | int | str) -> Json:
    game, before, _ = load_level(level)
    for each in drafts.dials(game, before):
        if each.name == dial:
            return _draft(game, drafts.settled(game, before, each.turn(value)))
    # It has waited behind an edit that took its piece off the board.
    raise Refusal("workshop.off_board")


def shift(level: str, right: int, down: int) -> Json:
    game, before, _ = load_level(level)
    size = before.grid.width, before.grid.height
    return _draft(game, drafts.reframed(game, before, size, (right, down)))


def judge(level: str, seconds: float) -> Generator[Json | None, None, Json]:
    return trial.judge(load_level(level), seconds)


def proved(level: str, solution: Sequence[Move], optimal: bool) -> str:
    """The draft's file with what `judge` found, ready for `levels/`."""
    verdict = Verdict(bool(solution), tuple(solution), optimal)
    return write_level(trial.with_proof(load_level(level), verdict))


def demonstrate(level: str, moves: Sequence[Move]) -> Task[str]:
    """A save that stands before these moves of the player's, with the computer's among them."""
    save = Save(load_level(level))
    # On a board with several faults, one check's moves may run past the end of the game.
    with suppress(IllegalMove):
        yield from save.session.follow(moves)
    save.session.rewind(0)
    return save.write()


def _blank_file(game: Game[Any]) -> str:
    return f'game = "{game.id}"\n{kit_of(game).blank}'


@cache
def _blank_level(game: str) -> Level:
    return drafts.neat(load_level(_blank_file(find_game(game))))


def _stroked(game: Game[Any], level: Level, name: str, cells: Sequence[str]) -> Level:
    [tool] = [tool for tool in kit_of(game).tools if tool.name == name]
    # A stroke may have waited behind an edit that made the board smaller.
    on_board = [cell for cell in map(level.grid.cell, cells) if cell is not None and cell >= 0]
    if len(on_board) < tool.least:
        raise Refusal("workshop.off_board")
    return drafts.stroked(game, level, tool, on_board)


def _sample(puzzle: Puzzle, tool: Tool) -> Json:
    game, level, _ = puzzle
    if not tool.sample:
        return {}
    scene = game.scene(game.start(_stroked(game, level, tool.name, tool.sample)))
    return {"scene": {**scene, "labels": []}, "cell": level.grid.cell(tool.sample[-1])}


def _draft(game: Game[Any], level: Level) -> Json:
    # Read back from its text, so that what is shown is what will be stored.
    _, level, start = puzzle = load_level(write_level(level))
    blank = _blank_level(game.id)
    return {
        "game": game.id,
        "source": write_level(level),
        "title": level.title,
        "scene": game.scene(start),
        "isBlank": (level.grid, level.options) == (blank.grid, blank.options),
        "advice": kit_of(game).advice(level),
        "dials": [{**dial._asdict(), "turn": None} for dial in drafts.dials(game, level)],
        "trial": f"{puzzle.board} {level.tutorial} {level.teaches}",
    }


OPS = {
    op.__name__: op for op in (begin, blank, tools, stroke, turn, shift, judge, proved, demonstrate)
}

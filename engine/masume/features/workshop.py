"""The workshop's ops. They keep nothing: each takes a draft as a level file, and gives one."""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from typing import Any

from masume.core import drafts
from masume.core.draft_file import DraftFile
from masume.core.drafts import kit_of
from masume.core.game import Game, Puzzle
from masume.core.kit import Tool
from masume.core.level import Level, Move
from masume.core.messages import IllegalMove, Refusal
from masume.core.save import Save
from masume.core.tasks import Task
from masume.features import trial
from masume.games import find_game, load_level

Json = dict[str, Any]


def begin(level: str | bytes, remix: bool = False) -> Json:
    """A draft of a level file, or with `remix` of a copy of someone else's level."""
    draft = _read(level)
    return _page(draft.written(drafts.copied(draft.level) if remix else draft.level))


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
    return _edited(level, lambda game, before: _stroked(game, before, tool, cells))


def turn(level: str, dial: str, value: bool | int | str) -> Json:
    def edit(game: Game[Any], before: Level) -> Level:
        for each in drafts.dials(game, before):
            if each.name == dial:
                return drafts.settled(game, before, each.turn(value))
        # It has waited behind an edit that took its piece off the board.
        raise Refusal("workshop.off_board")

    return _edited(level, edit)


def shift(level: str, right: int, down: int) -> Json:
    return _edited(level, lambda game, before: drafts.shifted(game, before, right, down))


def mend(level: str, solution: Sequence[Move], optimal: bool) -> Json:
    """The draft with the solution and par that `judge` found."""
    return _edited(level, lambda game, before: trial.with_proof(game, before, solution, optimal))


def judge(level: str, seconds: float) -> Generator[Json | None, None, Json]:
    return trial.judge(load_level(level), seconds)


def proved(level: str, solution: Sequence[Move], optimal: bool) -> str:
    """The draft's file with what `judge` found and without the notes, ready for `levels/`."""
    draft = _read(level)
    after = trial.with_proof(draft.game, draft.level, solution, optimal)
    return draft.written(replace(after, notes={}))


def demonstrate(level: str, moves: Sequence[Move]) -> Task[str]:
    """A save that stands before these moves of the player's, with the computer's among them."""
    save = Save(load_level(level))
    # On a board with several faults, one check's moves may run past the end of the game.
    with suppress(IllegalMove):
        yield from save.session.follow(moves)
    save.session.rewind(0)
    return save.write()


def _read(file: str | bytes) -> DraftFile:
    return DraftFile.of(load_level(file), file)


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


def _edited(file: str, edit: Callable[[Game[Any], Level], Level]) -> Json:
    draft = _read(file)
    return _page(draft.written(edit(draft.game, draft.level)))


def _page(source: str) -> Json:
    # Read back from its text, so that what is shown is what will be stored.
    game, level, start = puzzle = load_level(source)
    blank = _blank_level(game.id)
    claims = level.tutorial, level.teaches, level.par, level.solution
    return {
        "game": game.id,
        "source": source,
        "title": level.title,
        "scene": game.scene(start),
        "isBlank": (level.grid, level.options) == (blank.grid, blank.options) and not any(claims),
        "advice": kit_of(game).advice(level),
        "dials": [{**dial._asdict(), "turn": None} for dial in drafts.dials(game, level)],
        "trial": f"{puzzle.board} {claims}",
    }


OPS = {
    op.__name__: op
    for op in (begin, blank, tools, stroke, turn, shift, mend, judge, proved, demonstrate)
}

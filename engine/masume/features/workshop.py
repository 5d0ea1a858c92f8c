"""The level editor (workshop) calls these functions. They keep no state: each edit takes a draft's
text and returns the new text.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypedDict

from masume.core.editing import drafts
from masume.core.editing.board_size import shifted
from masume.core.editing.draft_file import DraftFile
from masume.core.editing.drafts import kit_of
from masume.core.editing.settings import settings_of
from masume.core.game import Game, Puzzle, Scene
from masume.core.kit import Setting, Tool
from masume.core.level import Level, Move, Text
from masume.core.messages import BadLevel, IllegalMove, Message, Refusal, say
from masume.core.play.save import Save
from masume.core.tasks import Task
from masume.features import draft_history, live_audit
from masume.features.audit_report import Report
from masume.games import find_game, load_level
from masume.grid.board import Cell

Value = bool | int | str


class SettingView(TypedDict):
    """This is one of the editor's settings as the page receives it. `kit.Setting` explains the
    fields.
    """

    name: str
    label: Message
    value: Value
    span: tuple[int, int] | None
    choices: Sequence[tuple[str, Message]]
    group: Message | None
    asTyped: bool


class DraftView(TypedDict):
    """This is everything that the editor shows of a draft, which it gets again after each edit."""

    game: str
    source: str
    title: Text
    fileName: str
    scene: Scene[Any]
    isBlank: bool
    advice: Message | None
    settings: list[SettingView]
    auditKey: str
    """Two drafts with the same key get the same audit report, so the page need not run it again."""


class Sample(TypedDict):
    """A sample is the picture on a tool's button: one cell of a board on which the tool
    was used.
    """

    scene: Scene[Any]
    cell: Cell


class ToolView(TypedDict):
    name: str
    label: Message
    how: Message
    least: int
    sample: Sample | None


def begin(level: str | bytes, remix: bool = False) -> DraftView:
    """Open a level file as a draft. With `remix`, treat it as a copy of someone else's level."""
    draft = _read(level)
    return _view(draft.written(drafts.copied(draft.level) if remix else draft.level))


def blank(game: str) -> DraftView:
    return begin(_blank_file(find_game(game)))


def tools(game: str) -> list[ToolView]:
    puzzle = load_level(_blank_file(find_game(game)))
    return [
        ToolView(
            name=tool.name,
            label=tool.label or say(f"tool.{tool.name}"),
            how=tool.how or say(f"tool.{tool.name.split('_')[0]}.how"),
            least=tool.least,
            sample=_sample(puzzle, tool),
        )
        for tool in kit_of(puzzle.game).tools
    ]


def stroke(level: str, tool: str, cells: Sequence[str]) -> DraftView:
    return _edited(level, lambda game, before: _stroked(game, before, tool, cells))


def change(level: str, setting: str, value: Value) -> DraftView:
    def edit(game: Game[Any], before: Level) -> Level:
        for each in settings_of(game, before):
            if each.name == setting:
                return drafts.validated(game, before, each.apply(value))
        # The setting is gone: an edit queued before this one removed its piece.
        raise Refusal("workshop.off_board")

    return _edited(level, edit)


def shift(level: str, right: int, down: int) -> DraftView:
    return _edited(level, lambda game, before: shifted(game, before, right, down))


def mend(level: str, solution: Sequence[Move], optimal: bool) -> DraftView:
    """Return the draft with the solution and par that `audit` found."""
    return _edited(
        level, lambda game, before: live_audit.with_proof(game, before, solution, optimal)
    )


def audit(level: str, seconds: float) -> Generator[Report | None, None, Report]:
    return live_audit.report_on(load_level(level), seconds)


def proved(level: str, solution: Sequence[Move], optimal: bool) -> str:
    """Return the draft's file for publishing: with what `audit` found, and without its notes."""
    draft = _read(level)
    after = live_audit.with_proof(draft.game, draft.level, solution, optimal)
    return draft.written(replace(after, notes={}))


def demonstrate(level: str, moves: Sequence[Move]) -> Task[str]:
    """Return a save that holds these moves and the computer's replies, rewound to the start."""
    save = Save(load_level(level))
    # On a board with several faults, one check's moves may run past the end of the game.
    with suppress(IllegalMove):
        yield from save.session.follow(moves)
    save.session.rewind(0)
    return save.write()


def _read(file: str | bytes) -> DraftFile:
    return DraftFile.of(load_level(file), file)


def _blank_file(game: Game[Any]) -> str:
    """Return the file that a new draft begins as. A game with its own `start` may refuse the
    default kit's bare board, and then a draft begins as the game's cover.
    """
    heading = f'game = "{game.id}"\n'
    try:
        load_level(heading + kit_of(game).blank)
    except BadLevel:
        if game.cover:
            return heading + game.cover.level
    return heading + kit_of(game).blank


@lru_cache(maxsize=16)
def _blank_level(game: Game[Any]) -> Level:
    return drafts.normalised(load_level(_blank_file(game)))


def _stroked(game: Game[Any], level: Level, name: str, cells: Sequence[str]) -> Level:
    [tool] = [tool for tool in kit_of(game).tools if tool.name == name]
    # An edit queued before this stroke may have made the board smaller.
    on_board = [cell for cell in map(level.grid.cell, cells) if cell is not None and cell >= 0]
    if len(on_board) < tool.least:
        raise Refusal("workshop.off_board")
    return drafts.stroked(game, level, tool, on_board)


def _sample(puzzle: Puzzle, tool: Tool) -> Sample | None:
    """Return a tool's picture, or None if it has none or the blank level refuses the tool."""
    game, level, _ = puzzle
    try:
        scene = game.scene(game.start(_stroked(game, level, tool.name, tool.sample)))
    except Refusal:
        return None
    scene["picture"] = kit_of(game).sample_picture(scene["picture"])
    return Sample(scene=scene | {"labels": []}, cell=level.grid.cell(tool.sample[-1]) or 0)


def _edited(file: str, edit: Callable[[Game[Any], Level], Level]) -> DraftView:
    draft = _read(file)
    return _view(draft.written(edit(draft.game, draft.level)))


def _view(source: str) -> DraftView:
    # Parse the text again, so that the editor shows exactly what will be stored.
    game, level, start = puzzle = load_level(source)
    blank = _blank_level(game)
    claims = level.tutorial, level.teaches, level.par, level.solution
    return {
        "game": game.id,
        "source": source,
        "title": level.title,
        "fileName": f"{level.file_stem}.toml",
        "scene": game.scene(start),
        "isBlank": (level.grid, level.options) == (blank.grid, blank.options) and not any(claims),
        "advice": kit_of(game).advice(level),
        "settings": list(map(_setting_view, settings_of(game, level))),
        "auditKey": f"{puzzle.board} {claims}",
    }


def _setting_view(setting: Setting) -> SettingView:
    name, label, value, _, span, choices, group, as_typed = setting
    return SettingView(
        name=name,
        label=label,
        value=value,
        span=span,
        choices=choices,
        group=group,
        asTyped=as_typed,
    )


OPS = (
    *(begin, blank, tools, stroke, change, shift, mend, audit, proved, demonstrate),
    *draft_history.OPS,
)

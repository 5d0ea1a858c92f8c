"""This module makes a `Game` of a game's file, so that sessions, saves, hints and packs serve it.

A level file cannot hold every character that `TILES` can. So a level's `grid` gives only its size,
and its key `rows` holds the author's rows as JSON.
"""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from masume.core.drawing import Drawing
from masume.core.game import Clue, Event, Game, Offer, Scene, Status
from masume.core.level import Level, Move
from masume.core.limits import BOARD_SIDE
from masume.core.messages import WAYS, BadLevel, IllegalMove, MalformedMove, Message, quote, say
from masume.grid.board import CELL_NAME, Grid
from masume.studio import search
from masume.studio.board import Record
from masume.studio.level_text import LevelText
from masume.studio.mistakes import Mistake
from masume.studio.position import Position, rows_of, summary_of
from masume.studio.reader import GameFile
from masume.studio.rules import STEPS, WAIT
from masume.studio.scene import changed_cells, cursor_of, events_of, hero_of, scene_of

GAME_ID = "own_game"
ROWS = "rows"


class State(NamedTuple):
    position: Position
    status: Status


def as_game(file: GameFile, game_id: str = GAME_ID, rules_version: int = 1) -> Game[State]:
    """Return the file as a `Game`. Any of its functions may raise `Mistake`."""
    play = _Play(file)
    return Game(
        id=game_id,
        name=file.title,
        goal=" ".join(file.about.split()),
        rules_version=rules_version,
        keeps_win=True,
        tiles={".": "floor"},
        keys=(ROWS,),
        kit=None,
        moved_by="arrows" if "step" in file.rules.functions else "taps",
        start=play.start,
        play=play.play,
        status=lambda state: state.status,
        moves=lambda state: [move for move, _ in play.legal(state)],
        offers=play.offers_despite_mistakes,
        scene=play.scene,
        sketch=lambda state: rows_of(state.position, file.tiles),
        summary=lambda state: summary_of(state.position),
        search=lambda state: search.solve(file.rules, state.position),
        clues=play.clues,
    )


def as_level(text: LevelText, game_id: str = GAME_ID, win: Sequence[Move] = ()) -> Level:
    """Return a level for the game that `as_game` makes. `win` is a shortest win, if known."""
    width, height = max(map(len, text.rows)), len(text.rows)
    return Level(
        game=game_id,
        grid=Grid(width, height, "." * width * height),
        options={ROWS: json.dumps(text.rows)},
        title={"en": text.title} if text.title else {},
        lesson={"en": text.caption} if text.caption else {},
        teaches=text.teaches,
        solution=tuple(win) or None,
        par=len(win) or None,
    )


class _Play:
    """These are the functions of the `Game`, for one file."""

    def __init__(self, file: GameFile) -> None:
        self._file, self._rules = file, file.rules
        self.legal = lru_cache(maxsize=2)(lambda state: list(self._legal(state)))
        """This gives each legal move with the record of playing it. It is cached because the scene,
        the offers and the list of moves all ask about the same position."""

    def start(self, level: Level) -> State:
        rows = None
        with suppress(TypeError, ValueError, RecursionError):
            rows = json.loads(level.options.get(ROWS, ""))
        if not (
            isinstance(rows, list)
            and all(isinstance(row, str) and set(row) <= self._file.tiles.keys() for row in rows)
            and 0 < max(map(len, rows), default=0) <= BOARD_SIDE >= len(rows)
        ):
            raise BadLevel("studio.other_level")
        return self._judged(self._file.start(rows))

    def play(self, state: State, move: Move) -> tuple[State, list[Event]]:
        before = state.position
        if move not in self._rules.candidates(before.area):
            raise self._no_such_move(before, move)
        record = Record.of(before)
        self._rules.play(record, move)
        if self._rules.may_keep_state:
            self._rules.check_globals(record, move)
        self._rules.check_repeats(record, move, None)
        if not record.has_changed:
            raise IllegalMove("move.no_change", move=move)
        return self._judged(record.position), events_of(self._file, before, move, record)

    def _legal(self, state: State) -> Iterator[tuple[Move, Record]]:
        unplayed = Record.of(state.position)
        for move in self._rules.candidates(unplayed.area) if state.status == "playing" else ():
            self._rules.play(record := unplayed.again(), move)
            if record.has_changed:
                yield move, record

    def offers(self, state: State) -> list[Offer]:
        """Return the presses for each legal move. A move that loses must be confirmed."""
        can_lose = "lost" in self._rules.functions
        return [
            self._offer(state, move, can_lose and self._judged(record.position).status == "lost")
            for move, record in self.legal(state)
        ]

    def offers_despite_mistakes(self, state: State) -> list[Offer]:
        """Return the offers, or one for every move if trying them meets a mistake. The mistake then
        shows when its own move is played, and does not keep the player from the position.
        """
        try:
            return self.offers(state)
        except Mistake:
            moves = self._rules.candidates(state.position.area)
            return [self._offer(state, move, confirm=False) for move in moves]

    def _offer(self, state: State, move: Move, confirm: bool) -> Offer:
        """Return a move's presses. In a game with no `tap`, a tap beside the hero is a step, and a
        tap on the hero is a wait.
        """
        area, hero = state.position.area, hero_of(state.position)
        offer = Offer(move=move, taps=move.split("-"), confirm=confirm)
        if hero is not None and "tap" not in self._rules.functions:
            if move == WAIT:
                offer["shortcut"] = str(area.cells[hero])
            elif (beside := area.cells[hero] + STEPS[move]).key in area.bits:
                offer |= {"taps": [str(beside)], "shortcut": move}
        return offer

    def scene(self, state: State) -> Scene[Drawing]:
        scene = scene_of(self._file, *state)
        if self._rules.taps_twice:
            with suppress(Mistake):
                firsts = [move.partition("-")[0] for move, _ in self.legal(state) if "-" in move]
                scene["prompts"] = dict.fromkeys(firsts, say("studio.choose_target"))
        return scene

    def clues(self, state: State, plan: Sequence[Move]) -> list[Clue]:
        """Return two clues for a winning plan: its next note or where to look, then its move."""
        area, move, cursor = state.position.area, plan[0], cursor_of(state.position)
        if move in area.named:
            last = Clue(say=say("hint.tap", cell=move), cells=[area.index(area.named[move])])
        elif "-" in move:
            cell, target = area.pairs[move]
            words = say("studio.hint_pair", cell=str(cell), target=str(target))
            last = Clue(say=words, cells=[area.index(cell), area.index(target)])
        elif move == WAIT:
            last = Clue(say=say("studio.hint_wait"), cells=[cursor])
        else:
            ahead = area.cells[cursor] + STEPS[move]
            shown = area.index(ahead) if ahead.key in area.bits else cursor
            last = Clue(say=say("hint.step", way=WAYS[STEPS[move].key]), cells=[shown])
        return [self._first_clue(state.position, plan), last]

    def _first_clue(self, position: Position, plan: Sequence[Move]) -> Clue:
        area, first_change = position.area, None
        for move in plan:
            self._rules.play(record := Record.of(position), move)
            cells, position = changed_cells(position, record.position), record.position
            first_change = first_change or cells
            if record.notes:
                words = say("studio.hint_note", note={"en": record.notes[0]})
                return Clue(say=words, cells=cells or [cursor_of(position)])
        if cell := area.named.get(plan[0].partition("-")[0]):
            row = range(cell.y * area.width, (cell.y + 1) * area.width)
            return Clue(say=say("hint.row", row=cell.y + 1), cells=list(row))
        return Clue(say=say("hint.look"), cells=first_change or [cursor_of(position)])

    def _judged(self, position: Position) -> State:
        status = self._rules.judge(record := Record.of(position))
        if self._rules.may_keep_state:
            self._rules.check_globals(record)
        return State(position, status)

    def _no_such_move(self, position: Position, move: Move) -> Exception:
        functions, taps_twice = self._rules.functions, self._rules.taps_twice
        if "tap" in functions and not taps_twice and CELL_NAME.fullmatch(move):
            return IllegalMove("move.off_board", move=move, last=str(position.area.cells[-1]))
        known: list[Message | str] = [*STEPS] if "step" in functions else []
        any_tap = say("studio.any_pair" if taps_twice else "studio.any_cell")
        known += [WAIT] * (WAIT in functions) + [any_tap] * ("tap" in functions)
        return MalformedMove("studio.no_such_move", move=quote(move), known=known)

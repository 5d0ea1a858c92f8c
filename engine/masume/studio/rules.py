"""`Rules` calls an author's functions, and turns whatever goes wrong in them into a `Mistake`."""

import sys
from collections.abc import Iterable, Sequence
from functools import cached_property
from types import FunctionType
from typing import Any

from masume.core.game import Status
from masume.core.level import Move
from masume.core.limits import GAME_PAIR_CELLS
from masume.core.messages import quote, say
from masume.grid.board import HEADING_NAMES
from masume.studio import purity
from masume.studio.board import Board, Record
from masume.studio.geometry import WAYS, Area
from masume.studio.mistakes import Impure, Mistake, mistake_from
from masume.studio.pen import Overlay, Pen
from masume.studio.position import Position, Tiles, initials_of, rows_of
from masume.studio.program import Program
from masume.studio.watchdog import Watchdog

FUNCTIONS = ("step", "tap", "wait", "won", "lost", "start", "draw")
STEPS = dict(zip(HEADING_NAMES, WAYS, strict=True))
WAIT = "wait"


class Rules:
    """This is one copy of a game's file, with globals of its own."""

    def __init__(self, program: Program, tiles: Tiles | None = None) -> None:
        """Run the file. `tiles` are used only to draw the board in a mistake."""
        self.program, self.tiles = program, tiles or {}
        self.watchdog = Watchdog(program.source)
        self.namespace = program.run(self.watchdog)
        self.functions = {x: self.namespace[x] for x in FUNCTIONS if x in self.namespace}
        self.taps_twice = _required_parameters(self.functions.get("tap")) == 3
        """This is True for `tap(board, cell, target)`, where two taps make one move."""
        self.first_globals = purity.snapshot(self.namespace)

    def fresh(self) -> "Rules":
        """Return a new copy of the file, or raise `Impure` if it does not begin as this one did."""
        copy = Rules(self.program, self.tiles)
        if name := _differing(self.first_globals, copy.first_globals):
            raise Impure(say("studio.differs", name=quote(name)), self.program.line_of(name))
        return copy

    @cached_property
    def may_keep_state(self) -> bool:
        return purity.may_keep_state(self.program.tree, self.first_globals, self.program.used)

    def candidates(self, area: Area) -> list[Move]:
        """Return every move that could be legal on a board of this size, in the fixed order."""
        taps = area.pairs if self.taps_twice else area.named
        moves: dict[str, Iterable[Move]] = {"step": STEPS, WAIT: [WAIT], "tap": taps}
        return [move for name in moves if name in self.functions for move in moves[name]]

    def begin(self, position: Position) -> Position:
        """Return a level's first position, which is the written one after the author's `start`."""
        if self.taps_twice and len(position.area.cells) > GAME_PAIR_CELLS:
            too_large = say("studio.large_for_pairs", limit=GAME_PAIR_CELLS)
            raise Mistake(too_large, self.program.line_of("tap"))
        if "start" not in self.functions:
            return position
        self._call("start", record := Record.of(position))
        self.check_globals(record)
        return record.position

    def play(self, record: Record, move: Move) -> None:
        """Play one of the `candidates` on the record's board."""
        if move in STEPS:
            self._call("step", record, move, STEPS[move])
        elif move == WAIT:
            self._call(WAIT, record, move)
        elif self.taps_twice:
            self._call("tap", record, move, *record.area.pairs[move])
        else:
            self._call("tap", record, move, record.area.named[move])

    def judge(self, record: Record) -> Status:
        if "lost" in self.functions and self._ask("lost", record):
            return "lost"
        return "won" if self._ask("won", record) else "playing"

    def draw(self, position: Position) -> Overlay:
        overlay = Overlay()
        if "draw" in self.functions:
            self._ask("draw", Record.of(position), Pen(position.area, overlay))
        return overlay

    def check_repeats(self, record: Record, move: Move | None, status: Status | None) -> None:
        """Make a call for a second time, and raise `Impure` if it goes differently. The call played
        `move`, or if that is None it judged the board to have this `status`.
        """
        second = record.again()
        if move:
            self.play(second, move)
        if (not move and self.judge(second) != status) or _effects(second) != _effects(record):
            raise self.unrepeatable(record, move)

    def unrepeatable(self, record: Record, move: Move | None) -> Mistake:
        """Return the mistake for a call that has gone in two different ways."""
        name = "won" if not move else "step" if move in STEPS else WAIT if move == WAIT else "tap"
        mistake = Impure(say("studio.unrepeatable"), self.program.line_of(name))
        return self._shown(mistake, record, move)

    def check_globals(self, record: Record, move: Move | None = None) -> None:
        """Raise `Impure` if any global has changed since the file was run."""
        if name := _differing(self.first_globals, purity.snapshot(self.namespace)):
            line = self.program.used.get(name) or self.program.line_of(name)
            mistake = Impure(say("studio.changes_global", name=quote(name)), line)
            raise self._shown(mistake, record, move)

    def _ask(self, name: str, record: Record, *arguments: object) -> bool:
        """Call a function that must leave the board as it was."""
        answer = self._call(name, record, None, *arguments)
        if record.has_changed:
            frozen, line = record.again(), self.program.line_of(name)
            frozen.is_frozen = True
            try:
                self._call(name, frozen, None, *arguments)
            except Mistake as first_change:
                line = first_change.line
            raise self._shown(Mistake(say("studio.must_not_change", name=name), line), record, None)
        return answer

    def _call(self, name: str, record: Record, move: Move | None = None, *arguments: Any) -> bool:
        self.watchdog.reset()
        is_watched = self.program.may_use_chance_or_clock and name != "draw"
        earlier = sys.getprofile() if is_watched else None
        try:
            if is_watched:
                sys.setprofile(purity.refuse_chance_and_clocks)
            return bool(self.functions[name](Board(record), *arguments))
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            mistake = mistake_from(error, self.program.line_of(name), self.namespace)
            raise self._shown(mistake, record, move) from None
        finally:
            if is_watched:
                sys.setprofile(earlier)

    def _shown(self, mistake: Mistake, record: Record, move: Move | None) -> Mistake:
        position = record.again().position
        mistake.rows, mistake.move = rows_of(position, self.tiles), move
        mistake.legend = [
            say("studio.initial", letter=kind[0], cell=str(cell), kind=quote(kind))
            for kind, cell in initials_of(position, self.tiles).items()
        ]
        return mistake


def _required_parameters(function: object) -> int:
    if not isinstance(function, FunctionType):
        return 0
    return function.__code__.co_argcount - len(function.__defaults__ or ())


def _effects(record: Record) -> Sequence[object]:
    return record.layers, record.counters, record.notes, record.reads


def _differing(old: dict[str, object], new: dict[str, object]) -> str | None:
    """Return the name of a global that differs between two snapshots, if any does."""
    if old == new:
        return None
    return next(name for name in [*old, *new] if old.get(name, ...) != new.get(name, ...))

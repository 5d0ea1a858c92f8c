"""The Go Text Protocol, version 2, as Reversi programs speak it."""

import re
from collections.abc import Callable, Iterable, Iterator
from inspect import signature
from time import perf_counter

from masume import __version__
from masume.cli.clock import Clock
from masume.cli.players import Chooser
from masume.core.messages import Error, Refusal
from masume.games.reversi.rules.bitboard import NAMES
from masume.games.reversi.rules.notation import PASS
from masume.games.reversi.rules.position import BLACK, OPENING, WHITE, Position, Side
from masume.library.text import printable

_COLOURS = {"b": BLACK, "black": BLACK, "w": WHITE, "white": WHITE}
_PASSES = (PASS, "pa", "--")
_THINKING_SHARE = 0.92
"""The share of a move's time that the search gets. The rest is for stopping it and answering."""


class Failure(Exception):
    """A command that cannot be carried out. The text is the protocol's own where it has one."""


def drawing(position: Position) -> str:
    rows = (f"{number:>2} {' '.join(row)}" for number, row in enumerate(position.grid.rows, 1))
    return "\n".join(["   a b c d e f g h", *rows])


class Gtp:
    """One GTP session. A pass may be sent or left out, and one that was sent can be undone."""

    def __init__(self, rival: str, choose: Chooser, seed: int, clock: Clock) -> None:
        self._choose, self._seed, self._clock = choose, seed, clock
        self._history = [OPENING]
        self._commands: dict[str, Callable[..., str | None]] = {
            "protocol_version": lambda: "2",
            "name": lambda: f"Masume {rival}",
            "version": lambda: __version__,
            "known_command": lambda name: str(name in self._commands).lower(),
            "list_commands": lambda: "\n".join(self._commands),
            "quit": lambda: None,
            "boardsize": self._boardsize,
            "clear_board": self._clear_board,
            "komi": _komi,
            "play": self._play,
            "genmove": self._genmove,
            "reg_genmove": self._best_move,
            "list_games": lambda: "Othello",
            "set_game": _set_game,
            "time_settings": lambda main, period, stones: clock.set(
                _amount(main), _amount(period), int(_amount(stones))
            ),
            "time_left": lambda colour, seconds, stones: clock.correct(
                _side(colour), _amount(seconds), int(_amount(stones))
            ),
            "undo": self._undo,
            "final_score": self._final_score,
            "showboard": lambda: "\n" + drawing(self._history[-1]),
        }

    def converse(self, lines: Iterable[str]) -> Iterator[str]:
        """Yield each command's response. The caller adds the blank line that closes it."""
        for line in lines:
            if not (words := printable(line.partition("#")[0]).lower().split()):
                continue
            number = words.pop(0) if words[0].isascii() and words[0].isdigit() else ""
            try:
                yield f"={number} {self._carry_out(*words) or ''}\n"
            except Failure as failure:
                yield f"?{number} {failure}\n"
            if words == ["quit"]:
                return

    def _carry_out(self, name: str = "", *arguments: str) -> str | None:
        if name not in self._commands:
            raise Failure("unknown command")
        if len(arguments) != len(signature(command := self._commands[name]).parameters):
            raise Failure("syntax error")
        return command(*arguments)

    def _boardsize(self, size: str) -> None:
        if size != "8":
            raise Failure("unacceptable size" if size.isdigit() else "syntax error")
        self._clear_board()

    def _clear_board(self) -> None:
        self._history = [OPENING]
        self._clock.restart()

    def _play(self, colour: str, move: str) -> None:
        side, position = _side(colour), self._history[-1]
        if move in _PASSES and self._must_pass(side):
            self._history.append(position._replace(passed=None))
        elif move in _PASSES or side != position.to_move:
            raise Failure("illegal move")
        else:
            try:
                self._history.append(position.after(position.cell_of(move)))
            except Refusal:
                raise Failure("illegal move") from None

    def _genmove(self, colour: str) -> str:
        began = perf_counter()
        self._play(colour, move := self._best_move(colour))
        self._clock.spend(_side(colour), perf_counter() - began)
        return move

    def _best_move(self, colour: str) -> str:
        side, position = _side(colour), self._history[-1]
        if self._must_pass(side):
            return PASS
        if side != position.to_move:
            raise Failure(f"it is not {colour}'s turn")
        seconds = _THINKING_SHARE * self._clock.allowance(side, position.empties)
        try:
            return NAMES[self._choose(position, self._seed, seconds)]
        except Error as error:
            raise Failure(printable(str(error))) from None

    def _must_pass(self, side: Side) -> bool:
        position = self._history[-1]
        return position.to_move is None or position.passed == side

    def _undo(self) -> None:
        if len(self._history) == 1:
            raise Failure("cannot undo")
        self._history.pop()

    def _final_score(self) -> str:
        position = self._history[-1]
        if position.to_move:
            raise Failure("cannot score")
        black, white = position.score
        return "0" if black == white else f"{'B' if black > white else 'W'}+{abs(black - white)}"


def _side(colour: str) -> Side:
    if colour not in _COLOURS:
        raise Failure("syntax error")
    return _COLOURS[colour]


def _amount(written: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?", written):
        raise Failure("syntax error")
    return float(written)


def _set_game(name: str) -> None:
    if name not in ("othello", "reversi"):
        raise Failure("unsupported game")


def _komi(points: str) -> None:
    """The protocol requires this command, though Reversi has no use for it."""
    try:
        float(points)
    except ValueError:
        raise Failure("syntax error") from None

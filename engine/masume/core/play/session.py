"""A level in play: its attempts, a cursor for undo and redo, and the stars."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from masume.core.events import Pinned, Revisited
from masume.core.game import Event, Puzzle, Status, Walk
from masume.core.level import Move
from masume.core.limits import SAVED_MOVES
from masume.core.messages import IllegalMove, Message, Refusal, quote, say
from masume.core.tasks import Task


@dataclass
class Attempt:
    """The moves since a start or restart, the computer's too, and the state after each."""

    moves: list[Move]
    states: list[Any]
    hinted: bool = False
    ended: Status | None = None
    """How it ended last. An attempt is one game, however often its end is taken back."""
    walks: dict[int, int] = field(default_factory=dict)
    """The move index at which each walk begins, and that at which it ends."""
    pins: set[str] = field(default_factory=set)

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.pins)

    def add(self, move: Move, state: Any, status: Status) -> None:
        self.moves.append(move)
        self.states.append(state)
        if status != "playing":
            self.ended = status


def second_star_limit(par: int) -> int:
    return par + max(2, par // 3)


class Session:
    """Restart opens a new attempt after the cursor, so Undo steps back into the one before."""

    def __init__(self, puzzle: Puzzle, most_moves: int | None = SAVED_MOVES) -> None:
        self.puzzle = puzzle
        self._most_moves = most_moves
        self.game = puzzle.game
        self.attempts = [Attempt([], [puzzle.start])]
        self.attempt_index = 0
        self.move_index = 0
        self.known_wins: dict[Any, tuple[Move, ...]] = {}
        """For hints: a way to win from each position on the lines found so far."""
        self.mode = self.game.mode(puzzle.start)

    @property
    def attempt(self) -> Attempt:
        return self.attempts[self.attempt_index]

    @property
    def state(self) -> Any:
        return self.attempt.states[self.move_index]

    @property
    def status(self) -> Status:
        return self.game.status(self.state)

    @property
    def line(self) -> list[Move]:
        """The moves that led here, the computer's too."""
        return self.attempt.moves[: self.move_index]

    @property
    def own_turns(self) -> list[int]:
        """The move indexes before the cursor at which the player moved."""
        states = self.attempt.states
        return [index for index in range(self.move_index) if not self.game.reply(states[index])]

    @property
    def _undo_stop(self) -> int | None:
        """The player's last turn. When the computer plays both sides, it is the last move."""
        for index in reversed(range(self.move_index)):
            if self.mode == "watched" or not self.game.reply(self.attempt.states[index]):
                return index
        return None

    @property
    def length(self) -> int:
        """The player's moves so far, counted as par is."""
        return self.game.measure.length([self.attempt.moves[turn] for turn in self.own_turns])

    @property
    def stars(self) -> int:
        """One for a win, two near par, three at par with no hint."""
        if self.status != "won":
            return 0
        par, made = self.puzzle.level.par, self.length
        if par is None or made > second_star_limit(par):
            return 1
        return 3 if made <= par and not self.attempt.hinted else 2

    @property
    def result_words(self) -> Message | None:
        if self.status != "won":
            return None
        par, made = self.puzzle.level.par, self.length
        if par is not None and made <= par:
            return say("play.hinted") if self.attempt.hinted else say("play.at_par")
        key = self.game.measure.key("play.won" if par is None else "play.over_par")
        return say(key, count=made, par=par)

    @property
    def other_endings(self) -> list[Status]:
        """How the attempts that are not in play ended."""
        return [each.ended for each in self.attempts if each.ended and each is not self.attempt]

    @property
    def can_undo(self) -> bool:
        return self.attempt_index > 0 or self._undo_stop is not None

    @property
    def can_redo(self) -> bool:
        in_last = self.attempt is self.attempts[-1]
        return not in_last or self.move_index < len(self.attempt.moves)

    @property
    def pinned(self) -> list[Move]:
        pins = self.attempt.pins
        return [cell for cell, pin in self._pins_here().items() if pin in pins] if pins else []

    def _pins_here(self) -> Mapping[Move, str]:
        return self.game.pinning.pins(self.state) if self.game.pinning else {}

    def pin(self, cell: Move) -> Sequence[Event]:
        """Pin a cell, or unpin it."""
        pin = self._pins_here().get(cell)
        if pin is None or self.status != "playing":
            raise IllegalMove("move.no_pin", cell=quote(cell))
        self.attempt.pins ^= {pin}
        is_pinned = pin in self.attempt.pins
        return [Pinned(key="event.pinned" if is_pinned else "event.unpinned", cell=cell)]

    def preview(self, move: Move) -> tuple[Any, Sequence[Event]]:
        return self.game.advance(self.state, move)

    def play(self, move: Move) -> Sequence[Event]:
        self._refuse_past_limit(1)
        if move.strip().lower() in self.pinned:
            raise IllegalMove("move.pinned")
        state, events = self.preview(move)
        self._forget_redo()
        if self.attempt.pins:
            # A pin that Undo has lifted must not come back by itself.
            self.attempt.pins.intersection_update(self._pins_here().values())
        self.attempt.add(move.strip().lower(), state, self.game.status(state))
        self.move_index += 1
        self._fit_limit()
        return events

    def preview_walk(self, cell: str) -> Walk[Any]:
        walking = self.game.walking
        if walking is None or cell not in walking.cells(self.state):
            raise IllegalMove("move.no_walk", cell=quote(cell))
        return walking.to(self.state, cell)

    def walk(self, cell: str) -> Sequence[Event]:
        """Take every step of a safe way there, or else none."""
        steps, end, events = self.preview_walk(cell)
        if self.game.status(end) == "lost":
            raise IllegalMove("move.no_walk", cell=quote(cell))
        self._refuse_past_limit(len(steps))
        for step in steps:
            self.play(step)
        self.attempt.walks[self.move_index - len(steps)] = self.move_index
        return events

    def _refuse_past_limit(self, count: int) -> None:
        if self._most_moves and self.move_index + count > self._most_moves:
            raise Refusal("move.limit", limit=self._most_moves)

    def follow(self, moves: Iterable[Move]) -> Task[None]:
        """Play the player's moves, with the computer answering each."""
        for move in [None, *moves]:
            # The answers are found first, so that a move with none changes nothing.
            line, state = ([], self.state) if move is None else ([move], self.preview(move)[0])
            while thinking := self.game.reply(state):
                line.append((yield from thinking))
                state, _ = self.game.advance(state, line[-1])
            for each in line:
                self.play(each)
            yield

    def seek(self, move_index: int) -> Sequence[Event]:
        """Go to any position of this attempt. Gives the events of the move that led to it."""
        moves, states = self.attempt.moves, self.attempt.states
        self.move_index = index = max(0, min(move_index, len(moves)))
        return self.game.advance(states[index - 1], moves[index - 1])[1] if index else []

    def undo(self) -> Sequence[Event]:
        """Go back to the player's last turn or walk, or to the position before a restart."""
        if (stop := self._undo_stop) is not None:
            walks = self.attempt.walks.items()
            self.move_index = next((first for first, end in walks if first <= stop < end), stop)
        elif self.attempt_index > 0:
            self.attempt_index -= 1
            self.move_index = len(self.attempt.moves)
        else:
            return []
        return [Revisited(key="event.undone")]

    def redo(self) -> Sequence[Event]:
        if not self.can_redo:
            return []
        if self.move_index < len(self.attempt.moves):
            self.move_index = self.attempt.walks.get(self.move_index, self.move_index + 1)
        else:
            self.attempt_index += 1
            self.move_index = 0
        last = self.move_index if self.mode == "watched" else len(self.attempt.moves)
        while self.move_index < last and self.game.reply(self.state):
            self.move_index += 1
        return [Revisited(key="event.redone")]

    def rewind(self, move_index: int) -> Sequence[Event]:
        """Undo back to an earlier position of this attempt."""
        self.move_index = max(0, min(move_index, self.move_index))
        return [Revisited(key="event.rewound")]

    def restart(self) -> Sequence[Event]:
        if self.move_index == 0 and not (
            self.attempt.hinted or self.attempt.ended or self.attempt.pins
        ):
            return []
        # With every move undone there is no position to keep but the one that Redo reaches.
        self.move_index = self.move_index or len(self.attempt.moves)
        self._forget_redo()
        if self.attempt.is_begun:
            self.attempt_index += 1
        self.attempts[self.attempt_index :] = [Attempt([], [self.puzzle.start])]
        self.move_index = 0
        self._fit_limit()
        return [Revisited(key="event.restarted")]

    def _forget_redo(self) -> None:
        """Drop the undone moves. Later attempts move before this one, for Undo to reach."""
        current, *later = self.attempts[self.attempt_index :]
        self.attempts[self.attempt_index :] = [*(each for each in later if each.is_begun), current]
        self.attempt_index = len(self.attempts) - 1
        if (index := self.move_index) < len(current.moves):
            current.walks = {a: min(b, index) for a, b in current.walks.items() if a < index}
        del current.moves[self.move_index :]
        del current.states[self.move_index + 1 :]

    def _fit_limit(self) -> None:
        """Drop the oldest attempts when the history outgrows a save."""
        most = self._most_moves
        while most and self.attempt_index and sum(len(a.moves) for a in self.attempts) > most:
            del self.attempts[0]
            self.attempt_index -= 1

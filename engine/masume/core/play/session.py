"""A session is one level in play. It holds the attempts, the position within them for undo and
redo, and the rule for stars.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from masume.core.events import Revisited
from masume.core.game import Event, Offer, Puzzle, Scene, Status, Walk
from masume.core.level import Move
from masume.core.limits import SAVED_MOVES
from masume.core.marking import Marks
from masume.core.messages import IllegalMove, Message, Refusal, quote, say
from masume.core.tasks import Task


@dataclass
class Attempt:
    """An attempt is the play since a start or restart: every move, including the computer's, and
    the state after each.
    """

    moves: list[Move]
    states: list[Any]
    hinted: bool = False
    ended: Status | None = None
    """This is how the attempt last ended. It counts as one game, however often its end is
    undone.
    """
    walks: dict[int, int] = field(default_factory=dict)
    """This maps the index of each walk's first move to the index after its last. A walk is several
    steps made with one press, which are undone together.
    """
    marks: Marks = frozenset()
    """This is what the player has marked on the board, in a game that has `marking`."""

    @property
    def is_begun(self) -> bool:
        return bool(self.moves or self.marks)

    def add(self, move: Move, state: Any, status: Status) -> None:
        self.moves.append(move)
        self.states.append(state)
        if status != "playing":
            self.ended = status


def second_star_limit(par: int) -> int:
    """Return the length of the longest win that still earns two stars."""
    return par + max(2, par // 3)


class Session:
    """A session holds a list of attempts at one level, and a cursor that marks the current
    position. Restart opens a new attempt after the cursor, so Undo steps back into the one before.
    """

    def __init__(self, puzzle: Puzzle, most_moves: int | None = SAVED_MOVES) -> None:
        self.puzzle = puzzle
        self._most_moves = most_moves
        self.game = puzzle.game
        self.attempts = [Attempt([], [puzzle.start])]
        self.attempt_index = 0
        self.move_index = 0
        self.known_wins: dict[Any, tuple[Move, ...]] = {}
        """This is a cache for hints: the moves that win from each position of the wins found so
        far.
        """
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
        """Return the moves that led to the cursor, including the computer's."""
        return self.attempt.moves[: self.move_index]

    @property
    def own_turns(self) -> list[int]:
        """Return the move indexes before the cursor at which the player moved."""
        states = self.attempt.states
        return [index for index in range(self.move_index) if not self.game.reply(states[index])]

    @property
    def _undo_stop(self) -> int | None:
        """Return the move index that Undo goes back to, which is the player's last turn.

        When the computer plays both sides, Undo takes back one move.
        """
        for index in reversed(range(self.move_index)):
            if self.mode == "watched" or not self.game.reply(self.attempt.states[index]):
                return index
        return None

    @property
    def length(self) -> int:
        """Count the player's moves so far, in the unit of par."""
        return self.game.measure.length([self.attempt.moves[turn] for turn in self.own_turns])

    @property
    def stars(self) -> int:
        """Return one star for a win, two for a win near par, and three at par with no hint."""
        if self.status != "won":
            return 0
        par, made = self.puzzle.level.par, self.length
        if par is None or made > second_star_limit(par):
            return 1
        return 3 if made <= par and not self.attempt.hinted else 2

    @property
    def result_words(self) -> Message | None:
        """Return the sentence that compares a win with par, or None if the level is not won."""
        if self.status != "won":
            return None
        par, made = self.puzzle.level.par, self.length
        if par is not None and made <= par:
            return say("play.hinted") if self.attempt.hinted else say("play.at_par")
        key = self.game.measure.key("play.won" if par is None else "play.over_par")
        return say(key, count=made, par=par)

    @property
    def other_endings(self) -> list[Status]:
        """Return how each finished attempt ended, apart from the attempt in play."""
        return [each.ended for each in self.attempts if each.ended and each is not self.attempt]

    @property
    def can_undo(self) -> bool:
        return self.attempt_index > 0 or self._undo_stop is not None

    @property
    def can_redo(self) -> bool:
        in_last = self.attempt is self.attempts[-1]
        return not in_last or self.move_index < len(self.attempt.moves)

    def scene(self) -> Scene[Any]:
        """Return the scene of the position in play, with the player's marks on it."""
        return self.scene_of(self.state, self.attempt.marks)

    def scene_of(self, state: Any, marks: Marks) -> Scene[Any]:
        marking = self.game.marking
        return marking.scene(state, marks) if marking else self.game.scene(state)

    def offers(self) -> list[Offer]:
        """Return all that the player can press now: moves, marks and walks."""
        game, state, marks = self.game, self.state, self.attempt.marks
        offers = [*(game.marking.offers(state, marks) if game.marking else game.offers(state))]
        if walking := game.walking:
            for cell in walking.cells(state):
                confirm = walking.needs_confirming(state, cell)
                offers.append(Offer(move=cell, taps=[cell], confirm=confirm, walk=True))
        return offers

    def mark(self, cell: Move) -> Sequence[Event]:
        """Mark or unmark a cell. This is not a move, so Undo does not take it back."""
        if self.game.marking is None or self.status != "playing":
            raise IllegalMove("move.no_marks")
        self.attempt.marks, events = self.game.marking.toggle(self.state, self.attempt.marks, cell)
        return events

    def marks_after(self, move: Move) -> Marks:
        """Return the marks that would be left after a move, or raise if they forbid it."""
        marking, marks = self.game.marking, self.attempt.marks
        return marking.before_move(self.state, marks, move.strip().lower()) if marking else marks

    def preview(self, move: Move) -> tuple[Any, Sequence[Event]]:
        return self.game.advance(self.state, move)

    def play(self, move: Move) -> Sequence[Event]:
        self._refuse_past_limit(1)
        marks = self.marks_after(move)
        state, events = self.preview(move)
        self._forget_redo()
        self.attempt.marks = marks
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
        """Take every step of a safe way to a cell. If there is none, refuse and take no step."""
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
            # Find the computer's replies before playing anything, so that the session is unchanged
            # if that fails.
            line, state = ([], self.state) if move is None else ([move], self.preview(move)[0])
            while thinking := self.game.reply(state):
                line.append((yield from thinking))
                state, _ = self.game.advance(state, line[-1])
            for each in line:
                self.play(each)
            yield

    def seek(self, move_index: int) -> Sequence[Event]:
        """Go to any position of this attempt. Return the events of the move before it."""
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
        attempt = self.attempt
        if not (self.move_index or attempt.hinted or attempt.ended or attempt.marks):
            return []
        # If every move has been undone, keep the whole attempt for Undo to reach, instead of
        # discarding its moves.
        self.move_index = self.move_index or len(self.attempt.moves)
        self._forget_redo()
        if self.attempt.is_begun:
            self.attempt_index += 1
        self.attempts[self.attempt_index :] = [Attempt([], [self.puzzle.start])]
        self.move_index = 0
        self._fit_limit()
        return [Revisited(key="event.restarted")]

    def _forget_redo(self) -> None:
        """Discard the current attempt's undone moves. Any later attempts are moved before it, so
        that Undo can still reach them.
        """
        current, *later = self.attempts[self.attempt_index :]
        self.attempts[self.attempt_index :] = [*(each for each in later if each.is_begun), current]
        self.attempt_index = len(self.attempts) - 1
        if (index := self.move_index) < len(current.moves):
            current.walks = {a: min(b, index) for a, b in current.walks.items() if a < index}
        del current.moves[self.move_index :]
        del current.states[self.move_index + 1 :]

    def _fit_limit(self) -> None:
        """Drop the oldest attempts while the session has more moves than a save may hold."""
        most = self._most_moves
        while most and self.attempt_index and sum(len(a.moves) for a in self.attempts) > most:
            del self.attempts[0]
            self.attempt_index -= 1

"""This module chooses the seeded games that `masume vectors` prints.

Random play alone seldom wins, and often loses before it meets a level's pieces. So most games
follow a win for a while before they leave it. Nothing here reads a clock or a set's order.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any, NamedTuple

from masume.core.game import Puzzle
from masume.core.level import Move
from masume.core.play.search import breadth_first
from masume.core.rng import Rng
from masume.core.tasks import finish

FIRST_SEARCH_STEPS = 20_000
"""The search for a level's first win gives up after yielding this many times."""
DETOUR_SEARCH_STEPS = 300
"""The search for a win after a detour gives up after yielding this many times."""
DETOUR_MOVES = 3
MOVES_COMPARED = 6
TRIES_FOR_NEW_GAME = 4


class Step(NamedTuple):
    """A step is a move of the player's, the computer's replies, and the state after them all."""

    move: Move
    replies: list[Move]
    state: Any


class GameMaker:
    """This plays games on one level. No game has more than `random_moves` moves made by chance."""

    def __init__(self, puzzle: Puzzle, seed: int, random_moves: int) -> None:
        self._game, self._random_moves = puzzle.game, random_moves
        self._rng = Rng(f"vectors {seed}")
        self._seen = Counter[tuple[str, ...]]()
        """This counts the random moves so far by the kinds of event that each one caused."""
        self._steps: dict[tuple[Any, Move], Step] = {}
        self.opening = self._answered("", puzzle.start)
        """This holds the first position, and any moves that the computer made before it."""
        self._is_puzzle = self._game.mode(puzzle.start) == "puzzle"
        self._win = self._winning([], puzzle.level.solution or ())
        self._win = self._win or self._searched([], FIRST_SEARCH_STEPS)

    def games(self) -> Iterator[list[Step]]:
        """Yield games for ever: a win if one is known, and then each kind of game in turn. A game
        is repeated only if several tries make nothing new.
        """
        made = {tuple(step.move for step in self._win)}
        if self._win:
            yield self._win
        for make in cycle((self._mistake, self._detour, self._wander, self._stray)):
            for _ in range(TRIES_FOR_NEW_GAME):
                steps = make()
                if (moves := tuple(step.move for step in steps)) not in made:
                    break
            made.add(moves)
            yield steps

    def _mistake(self) -> list[Step]:
        """Follow the win part of the way, and then lose at the first chance."""
        return self._at_random(self._part_of_win(), self._random_moves, seeks_loss=True)

    def _detour(self) -> list[Step]:
        """Leave the win for a few moves, and then win from there if a short search finds how."""
        detour = min(1 + self._rng.below(DETOUR_MOVES), self._random_moves)
        steps = self._at_random(self._part_of_win(), detour)
        won = self._searched(steps, DETOUR_SEARCH_STEPS)
        return won or self._at_random(steps, self._random_moves - detour)

    def _wander(self) -> list[Step]:
        return self._at_random([], self._random_moves)

    def _stray(self) -> list[Step]:
        """Follow the win up to its last move, and play at random from there."""
        return self._at_random(self._win[:-1], self._random_moves)

    def _part_of_win(self) -> list[Step]:
        return self._win[: self._rng.below(len(self._win))]

    def _at_random(self, steps: list[Step], count: int, seeks_loss: bool = False) -> list[Step]:
        """Return the steps with up to `count` random ones added. Of a few legal moves, each is one
        that loses only if a loss is sought, and whose kinds of event have been rarest so far.
        """
        game, steps = self._game, list(steps)
        for _ in range(count):
            state = self._state_after(steps)
            tried: list[tuple[bool, int, int, tuple[str, ...], Move]] = []
            for move in self._rng.shuffled(sorted(game.moves(state)))[:MOVES_COMPARED]:
                after, events = game.advance(state, move)
                kinds = tuple(sorted({event["key"] for event in events}))
                is_unwanted = (game.status(after) == "lost") != seeks_loss
                tried.append((is_unwanted, self._seen[kinds], len(tried), kinds, move))
            if not tried:
                break
            *_, kinds, move = min(tried)
            self._seen[kinds] += 1
            steps.append(self._step(state, move))
        return steps

    def _searched(self, steps: list[Step], most_yields: int) -> list[Step]:
        """Return the steps carried on to a win, or no steps if the search finds none."""
        game, state = self._game, self._state_after(steps)
        if not self._is_puzzle or game.status(state) != "playing":
            return []
        search = game.search(state) if game.search else breadth_first(game, state)
        moves: Sequence[Move] = ()
        try:
            for _ in range(most_yields):
                if moves := next(search).solution:
                    break
        except StopIteration as end:
            moves = end.value.solution
        return self._winning(steps, moves)

    def _winning(self, steps: list[Step], moves: Sequence[Move]) -> list[Step]:
        """Return the steps with these moves added if they are legal and win, or else no steps."""
        steps = list(steps)
        for move in moves:
            if move not in self._game.moves(state := self._state_after(steps)):
                return []
            steps.append(self._step(state, move))
        return steps if self._game.status(self._state_after(steps)) == "won" else []

    def _state_after(self, steps: list[Step]) -> Any:
        return (steps[-1] if steps else self.opening).state

    def _step(self, state: Any, move: Move) -> Step:
        """Play a move. The result is cached, since the computer's replies can be slow."""
        if (state, move) not in self._steps:
            self._steps[state, move] = self._answered(move, self._game.advance(state, move)[0])
        return self._steps[state, move]

    def _answered(self, move: Move, state: Any) -> Step:
        replies = []
        while thinking := self._game.reply(state):
            replies.append(finish(thinking))
            state, _ = self._game.advance(state, replies[-1])
        return Step(move, replies, state)

"""Reversi as a level: a position, and who plays each side.

A level that names its players is a game. One that does not is a puzzle: the player has the side
`to_move`, and the defender answers perfectly.
"""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeVar

from masume.core.files.reader import required_string, whole_number
from masume.core.game import Mode, Status
from masume.core.level import Level, Move
from masume.core.messages import BadLevel, quote, say
from masume.games.reversi.rules.bitboard import NAMES, final_margin
from masume.games.reversi.rules.events import Event, GameOver, Passed, Placed
from masume.games.reversi.rules.position import BLACK, SIDE_WORDS, WHITE, Position, Side, set_up

Choice = TypeVar("Choice")

HUMAN, DEFENDER = "human", "defender"
MASTERS = ("master1", "master2", "master3", "master4", "master5")
RIVALS = ("random", "greedy", "showoff", "theory", "slowstarter", "planner", "learner", *MASTERS)
OWN = "own-[a-z0-9]{1,16}"
"""The regular expression for the id of a rival that a player has made."""
KEYS = ("to_move", "black", "white", "seed")
DEFENCE_EMPTIES = 16
"""The most empty cells with which the defender is sure to find its perfect reply in time."""

_SIDES: dict[str, Side] = {"x": BLACK, "o": WHITE, "black": BLACK, "white": WHITE}
_PLAYERS = {name: name for name in (HUMAN, *RIVALS)} | {"master": MASTERS[-1]}


class State(NamedTuple):
    position: Position
    black: str
    white: str
    seed: int = 0

    @property
    def mover(self) -> str | None:
        """The id of the player who is to move, or None when the game is over."""
        side = self.position.to_move
        return side and (self.black if side == BLACK else self.white)

    @property
    def own_side(self) -> Side:
        """The side whose result is called won or lost: the only person's side, or else Black."""
        return WHITE if self.white == HUMAN != self.black else BLACK

    @property
    def is_puzzle(self) -> bool:
        return DEFENDER in (self.black, self.white)


def start(level: Level) -> State:
    grid, keys = level.grid, dict(level.options)
    if (grid.width, grid.height) != (8, 8):
        raise BadLevel("reversi.level.size", width=grid.width, height=grid.height)
    side = first_side(level)
    position, seed = set_up(grid.tiles, side), whole_number(keys, "seed") or 0
    if "black" in keys or "white" in keys:
        black, white = (
            _player(key, required_string({key: HUMAN} | keys, key)) for key in ("black", "white")
        )
        return State(position, black, white, seed)
    if position.passed and position.empties > DEFENCE_EMPTIES:
        raise BadLevel("reversi.defence.too_deep", count=position.empties, limit=DEFENCE_EMPTIES)
    return State(position, HUMAN, DEFENDER) if side == BLACK else State(position, DEFENDER, HUMAN)


def first_side(level: Level) -> Side:
    """Return the side that the level gives the turn to, even if it has to pass."""
    return _one_of(_SIDES, "to_move", required_string(dict(level.options), "to_move"))


def is_own(player: str) -> bool:
    return bool(re.fullmatch(OWN, player))


def _player(key: str, typed: str) -> str:
    return typed if is_own(typed) else _one_of(_PLAYERS, key, typed)


def _one_of(choices: Mapping[str, Choice], key: str, typed: str) -> Choice:
    if (word := typed.strip().lower()) not in choices:
        raise BadLevel("reversi.level.choice", name=key, found=quote(typed), known=list(choices))
    return choices[word]


def mode(state: State) -> Mode:
    if state.is_puzzle:
        return "puzzle"
    people = [state.black, state.white].count(HUMAN)
    return "two_players" if people == 2 else "versus" if people else "watched"


def status(state: State) -> Status:
    if state.position.to_move:
        return "playing"
    return outcome_of(final_margin(*state.position.seen_by(state.own_side)))


def outcome_of(lead: int) -> Literal["won", "lost", "drawn"]:
    """Return how a game ended for the side that finished with this lead in discs."""
    return "won" if lead > 0 else "lost" if lead < 0 else "drawn"


def moves(state: State) -> list[Move]:
    return [NAMES[cell] for cell in state.position.legal]


def play(state: State, move: Move) -> tuple[State, list[Event]]:
    before = state.position
    cell = before.cell_of(move)
    assert before.to_move
    after, flipped = before.after(cell), before.flipped_by(cell)
    placed = Placed(
        key="reversi.event.placed",
        side=SIDE_WORDS[before.to_move],
        disc=before.to_move,
        cell=move,
        count=len(flipped),
        flips=flipped,
    )
    return state._replace(position=after), [placed, *news(after)]


def news(position: Position) -> list[Event]:
    """Return the events for the pass, or the final score, that came with this position."""
    told: list[Event] = []
    if side := position.passed:
        told.append(Passed(key="reversi.event.passed", side=SIDE_WORDS[side], disc=side))
    if position.to_move is None:
        (black, white), count = position.score, position.empties
        # With empty cells the score is more than the discs on the board, so the sentence says why.
        kind = "split" if black == white else "won"
        empties = [say(f"reversi.note.empties.{kind}", count=count)] if count else []
        told.append(GameOver(key="reversi.event.over", black=black, white=white, empties=empties))
    return told

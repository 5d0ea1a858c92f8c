"""The one interface of a game: pure functions over a frozen, hashable state."""

from collections.abc import (
    Callable,
    Collection,
    Generator,
    Hashable,
    Iterable,
    Iterator,
    Mapping,
    Sequence,
)
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from masume.core.explanation import Reasoned
from masume.core.file_kinds import FileKind
from masume.core.kit import Kit
from masume.core.level import Level, Move, fingerprint
from masume.core.messages import IllegalMove, Message, quote, say
from masume.core.records import Entries, RecordKind
from masume.core.scene import Clue as Clue
from masume.core.scene import Hint as Hint
from masume.core.scene import Moment as Moment
from masume.core.scene import Offer as Offer
from masume.core.scene import Scene as Scene
from masume.core.scene import XrayStep as XrayStep
from masume.core.symbols import Symbol
from masume.core.tasks import Task, finish
from masume.core.tiles import Tiles
from masume.grid.board import Cell

State = TypeVar("State", bound=Hashable)
Status = Literal["playing", "won", "lost", "drawn"]
Mode = Literal["puzzle", "versus", "two_players", "watched"]
"""A puzzle has a par and stars. The others are open games: against the computer, between two
people, or with the computer on both sides."""
IMPARTIAL: tuple[Mode, ...] = ("two_players", "watched")
"""In these modes an ending is nobody's "you won" or "you lost"."""
Tier = Literal["easy", "medium", "hard"]
TIERS: tuple[Tier, ...] = ("easy", "medium", "hard")

Event = Message
"""Something that a move did. Sound, animation and announcements all read it.
One marked `aside` is plain from the board, so a preview's caption leaves it out."""


class Example(NamedTuple):
    """A position to make a picture of: a level file without its `game` key, and moves on it."""

    level: str
    moves: tuple[Move, ...] = ()
    pins: tuple[Move, ...] = ()

    @classmethod
    def of(cls, rows: str, keys: str = "", moves: str = "", pins: str = "") -> "Example":
        """Rows and moves are separated by spaces."""
        grid = "\n".join(rows.split())
        return cls(f"grid = '''{grid}'''\n{keys}", tuple(moves.split()), tuple(pins.split()))


class Measure(NamedTuple):
    """The unit that par, stars and hints count, and that a search minimises."""

    unit: Literal["moves", "rounds"] = "moves"
    closer: Move | None = None
    """The move that ends a round. With None, every move counts as one."""
    always_proved: bool = True
    """If not, a par that no search can prove may stand as the best known."""

    def closes(self, move: Move) -> bool:
        return self.closer in (None, move)

    def length(self, moves: Sequence[Move]) -> int:
        """The count of the player's moves. A round that has been begun is a round."""
        return sum(map(self.closes, moves[:-1])) + bool(moves)

    def key(self, key: str) -> str:
        """The key of a sentence that counts, in this unit."""
        return key if self.unit == "moves" else f"{key}.{self.unit}"


@dataclass(frozen=True)
class Verdict:
    """What a search knows. `solvable` is None when it ran out of time or met a `bound`."""

    solvable: bool | None
    solution: tuple[Move, ...] = ()
    optimal: bool = False
    bound: Literal["memory", "effort", "depth"] | None = None
    """What ended the search short of a proof, where more time would not have helped."""

    def or_known(self, win: tuple[Move, ...], measure: Measure) -> "Verdict":
        """Fall back on a win that is known already, unless this is a proof or a shorter win."""
        shorter = self.solvable and measure.length(self.solution) < measure.length(win)
        return self if self.optimal or shorter or not win else Verdict(True, win, bound=self.bound)


UNSOLVABLE = Verdict(False)
OUT_OF_TIME = Verdict(None)

Search = Generator[Verdict, None, Verdict]
"""Yields the best answer so far, which is the one given if time runs out."""


class Check(NamedTuple):
    """One line of an audit. A failure says `why`, and gives the `moves` that show it."""

    name: str
    ok: bool
    figure: float | str | None = None
    why: Message | None = None
    moves: tuple[Move, ...] = ()
    win: tuple[Move, ...] = ()
    """Of the `par` check: the shortest win that is known."""
    title: Message | None = None
    """What the workshop calls it, if that does not follow from its name and figure."""
    tags: Sequence[tuple[Cell, Message]] = ()
    """Words for the workshop to write on the board."""
    difficulty: float | None = None
    """The level's, in a game whose `finale_bits` is None."""


class MatchDescription(NamedTuple):
    """What a list says of an open game against an opponent."""

    name: Message
    about: list[Message]
    source: str | None
    """Its level file, if that follows from its address."""


class Walk(NamedTuple, Generic[State]):
    """Several steps for one press. If they end in a loss, they are only there to be shown."""

    steps: list[Move]
    end: State
    events: Sequence[Event]


class Walking(NamedTuple, Generic[State]):
    """A way to enter steps, and not a move: saves, links and par hold the steps."""

    cells: Callable[[State], list[str]]
    """Where a walk may lead. Whether it is safe is only found out when it is tried."""
    to: Callable[[State, str], Walk[State]]


class Pinning(NamedTuple, Generic[State]):
    """The player may mark cells as settled. A pin is no move, and hints start from the pins."""

    pins: Callable[[State], Mapping[Move, str]]
    """For each cell that can be pinned, its pin as one word. A pin holds wherever this gives the
    same word, so one whose move is undone is lifted, and Redo brings it back."""
    scene: Callable[[State, Collection[Move]], Scene[Any]]
    hint: Callable[[State, Collection[Move], float], Task[Hint]]
    """Given the pinned cells, and the seconds that it may take."""


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Game(Generic[State]):
    id: str
    rules_version: int
    """Raise it when a change of rules would replay old saves differently."""
    tiles: Tiles
    keys: tuple[str, ...] = ()
    """The game's own keys in a level file."""

    start: Callable[[Level], State]
    moves: Callable[[State], Sequence[Move]]
    """The legal moves in a fixed order; none once the game is over."""
    play: Callable[[State, Move], tuple[State, Sequence[Event]]]
    status: Callable[[State], Status]

    scene: Callable[[State], Scene[Any]]
    offers: Callable[[State], list[Offer]]
    """For each legal move, the presses that make it."""
    summary: Callable[[State], dict[str, Any]]
    """The `state` of `masume play --json`."""
    sketch: Callable[[State], list[str]]
    """The board in characters, for a terminal."""
    clues: Callable[[State, Sequence[Move]], list[Clue]]
    """The clues of a hint, given a winning plan: where to look, then its first move."""
    xray: Callable[[State], list[XrayStep[Any]]]
    """The steps of the game's algorithm on this position, for the X-ray button to show."""
    cover: Example
    """The picture on the game's card."""
    rule_pictures: Mapping[str, Example]
    """The rules sheet: a picture for each sentence's key."""

    measure: Measure = field(default_factory=Measure)
    mode: Callable[[State], Mode] = lambda _: "puzzle"
    """Of a level, given its start."""
    symbols: Mapping[str, Symbol] = field(default_factory=dict)
    """For the picture of a `sketch` in a notebook."""
    legend: Callable[[State], list[str]] = lambda _: []
    """Lines to go under a `sketch`, for what one character a cell cannot show."""
    hint_seconds: float = 10.0
    any_order: bool = False
    """The moves of a win may be made in any order."""
    finale_bits: float | None = 10.0
    """What `core.play.difficulty` counts on the last levels of its campaign. With None, one of the
    game's checks gives the difficulty."""
    xray_of: Callable[[State, Sequence[str]], list[XrayStep[Any]]] | None = None
    """The X-ray, given the presses made so far and then the view's switches that are on."""
    walking: Walking[State] | None = None
    pinning: Pinning[State] | None = None
    look_ahead: Callable[[State, Move | None], list[Moment[Any]]] | None = None
    """The coming turns with the player left out, from now or after a move that is being aimed."""
    search: Callable[[State], Search] | None = None
    """A faster search than the breadth-first one in `core.play.search`."""
    checks: Callable[[Level, State], Iterator[object]] | None = None
    """Yields a `Check` for each of the game's own checks, and anything else while it works."""
    explain: Callable[[State], Task[Reasoned]] | None = None
    generate: Callable[[int, Tier], Generator[int, None, Level]] | None = None
    """A level from a seed. It yields how many boards it has tried."""
    reply: Callable[[State], Task[Move] | None] = lambda _: None
    """The computer's thinking when the move is the computer's; None on the player's turn."""
    kit: Kit | None = None
    """Its blank level, tools and settings for the workshop (the level editor)."""
    ops: Sequence[Callable[..., Any]] = ()
    """What its own screens may call, as `<id>.<function's name>`. See `core/ops.py`."""
    constants: Callable[[], Mapping[str, object]] | None = None
    """What those screens need before Python is up. The build writes it into the page."""
    records: Sequence[RecordKind[Any]] = ()
    """What it stores, beyond the saves of its levels."""
    files: FileKind | None = None
    """The files that a screen of its own opens, beyond its levels."""
    describe_match: Callable[[str, Entries], MatchDescription | None] = lambda *_: None
    """Given an address within the game."""

    def advance(self, state: State, move: str) -> tuple[State, Sequence[Event]]:
        """Play a move as typed. Play, preview and replay all come through here."""
        if (status := self.status(state)) != "playing":
            raise IllegalMove("move.over", move=quote(move), status=say(f"status.{status}"))
        return self.play(state, move.strip().lower())

    def answered(self, state: State) -> State:
        """Let the computer move until it is the player's turn."""
        while thinking := self.reply(state):
            state, _ = self.advance(state, finish(thinking))
        return state

    def after(self, state: State, moves: Iterable[str]) -> State:
        """Play the player's moves, with the computer answering each."""
        state = self.answered(state)
        for move in moves:
            state = self.answered(self.advance(state, move)[0])
        return state


class Puzzle(NamedTuple):
    """A level that has been read and can be played."""

    game: Game[Any]
    level: Level
    start: Any

    @property
    def board(self) -> str:
        """A hash of what affects play. Saves are kept under it."""
        return fingerprint(self.level, self.game.rules_version)
